import { describe } from 'vitest';
import type { FeatureTables } from '../feature-tables.ts';
import type { Store } from '../store.ts';
import { connectForTest, SERVER_URL } from './database.ts';
import { openForTest } from './folder.ts';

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
