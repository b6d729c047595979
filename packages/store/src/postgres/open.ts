import { createStore } from '../create-store.ts';
import type { FeatureTables } from '../feature-tables.ts';
import type { Store } from '../store.ts';
import { postgresDriver } from './driver.ts';
import { migrate } from './migration.ts';
import { createPool } from './pool.ts';

const CONNECTIONS = 10;

/**
 * The planner guesses 100 rows for every batch, and would read whole tables to commit one move.
 * These keep it to the indexes, with one plan for each named statement.
 */
const PLANNING = `
  set enable_seqscan = off; set enable_hashjoin = off; set enable_mergejoin = off;
  set plan_cache_mode = force_generic_plan; set jit = off`;

/** Opens the store in a PostgreSQL database, which any number of nodes may share. */
export async function openPostgres(
  url: string,
  features: readonly FeatureTables[] = [],
): Promise<Store> {
  await migrate(url, features);
  const pool = await createPool(url, CONNECTIONS, PLANNING);
  return createStore(postgresDriver(pool, url), features);
}
