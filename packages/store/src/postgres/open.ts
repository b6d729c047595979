import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import { assembleStore } from '../assembly.ts';
import type { Store } from '../store.ts';
import type { Tables } from '../tables.ts';
import { explain } from './failure.ts';
import { postgresJournal, type Query } from './journal.ts';
import { migrate } from './migration.ts';
import { createPool } from './pool.ts';

const CONNECTIONS = 10;

/**
 * The planner takes every batch for a hundred writes, and would read whole tables to commit one move.
 * These keep it to the indexes, with one plan for each named statement.
 */
const PLANNING = `
  set enable_seqscan = off; set enable_hashjoin = off; set enable_mergejoin = off;
  set plan_cache_mode = force_generic_plan; set jit = off`;

/** Opens the store in a PostgreSQL database, which any number of nodes may share. */
export async function openPostgres(url: string): Promise<Store> {
  await migrate(url);
  const pool = await createPool(url, CONNECTIONS, PLANNING);

  const query: Query = async (config) => {
    try {
      return await pool.query({ ...config, values: config.values?.map(withoutNul) });
    } catch (error) {
      throw explain(error, url);
    }
  };

  // Left to borrow connections itself, kysely would hand one that has timed out back to the pool.
  const client = {
    query: (text: string, values: unknown[]) => query({ text, values }),
    release: () => undefined,
  } as unknown as PostgresPoolClient;
  const end = (): Promise<void> => (pool.ending ? Promise.resolve() : pool.end());
  const dialect = new PostgresDialect({ pool: { connect: () => Promise.resolve(client), end } });

  return assembleStore(new Kysely<Tables>({ dialect }), postgresJournal(query), end);
}

/** PostgreSQL fails on this character, where a look-up should merely find nothing. */
function withoutNul(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;
}
