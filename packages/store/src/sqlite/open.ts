import { assembleStore } from '../assembly.ts';
import type { Store } from '../store.ts';
import { explain } from './failure.ts';
import { holdFolder } from './folder.ts';
import { sqliteJournal } from './journal.ts';
import { sqliteQueries } from './queries.ts';

/** Opens the store in a folder, which is made if need be. One server at a time may hold it. */
export async function openSqlite(folder: string): Promise<Store> {
  const held = holdFolder(folder);
  try {
    const { database } = held;
    const queries = sqliteQueries(database, folder);
    const store = assembleStore(queries, sqliteJournal(database, folder), () =>
      Promise.resolve(held.close()),
    );
    await store.ping();
    return store;
  } catch (error) {
    held.close();
    throw explain(error, folder);
  }
}
