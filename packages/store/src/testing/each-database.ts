import type { Kysely } from 'kysely';
import { describe } from 'vitest';
import type { FeatureTables } from '../feature-tables.ts';
import type { Store } from '../store.ts';
import type { CoreRows } from '../tables.ts';
import { connectForTest, SERVER_URL } from './postgres.ts';
import { openForTest } from './sqlite.ts';

/**
 * Runs tests on SQLite, and on PostgreSQL under `npm run test:cluster`. `open` gives an empty
 * store with these features' tables, and closes it when the test ends.
 */
export function onEachDatabase(
  features: FeatureTables[],
  tests: (open: () => Promise<Store>) => void,
): void {
  describe('on SQLite', () => tests(() => openForTest(undefined, features)));
  if (SERVER_URL) describe('on PostgreSQL', () => tests(() => connectForTest(undefined, features)));
}

/** For a test that looks into the core tables, or spoils them. */
export function coreQueries(store: Store): Kysely<CoreRows> {
  return store.queries<CoreRows>({ name: 'core', migrations: [], tables: {} });
}
