import { Kysely, SqliteDialect } from 'kysely';
import { assembleStore } from '../assembly.ts';
import type { Store } from '../store.ts';
import type { Tables } from '../tables.ts';
import { explain } from './failure.ts';
import { holdFolder } from './folder.ts';
import { sqliteJournal } from './journal.ts';

/** Opens the store in a folder, which is made if need be. One server at a time may hold it. */
export async function openSqlite(folder: string): Promise<Store> {
  const held = holdFolder(folder);
  try {
    const { database } = held;
    const queries = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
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
