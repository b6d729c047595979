import { createStore } from '../create-store.ts';
import type { Driver } from '../driver.ts';
import type { FeatureTables } from '../feature-tables.ts';
import type { Store } from '../store.ts';
import { sqliteDriver } from './driver.ts';
import { explain } from './failure.ts';
import { lockFolder } from './folder.ts';

/** Opens the store in a folder, which is made if need be. One server at a time may hold it. */
export async function openSqlite(
  folder: string,
  features: readonly FeatureTables[] = [],
): Promise<Store> {
  const locked = lockFolder(folder, features);
  let driver: Driver | undefined;
  try {
    driver = sqliteDriver(locked, folder);
    // A migration, or a server that was killed, may have left deleted rows in the WAL.
    await driver.emptyWal?.();
    return createStore(driver, features);
  } catch (error) {
    await (driver ?? locked).close();
    throw explain(error, folder);
  }
}
