import type { Client } from 'pg';
import { StoreError } from './error.ts';
import type { FeatureTables } from './feature-tables.ts';
import { migrate } from './postgres/migration.ts';
import { existingDatabase, lockFolder } from './sqlite/folder.ts';
import { allTables } from './tables.ts';

export interface Copied {
  guests: number;
  rooms: number;
  replays: number;
}

/** Rows are sent once they come to this length, so memory does not grow with the data. */
const BATCH_LENGTH = 1_000_000;

/** Copies a stopped server's data into an empty PostgreSQL database, wholly or not at all. */
export async function copyToPostgres(
  folder: string,
  url: string,
  features: readonly FeatureTables[],
): Promise<Copied> {
  existingDatabase(folder);
  const locked = lockFolder(folder, features);
  const { database } = locked;
  try {
    await migrate(url, features, async (client) => {
      await requireEmpty(client);
      for (const { name } of allTables(features)) {
        // A node that was tried on this database may have left rows that belong to no one.
        await client.query(`delete from ${name}`);
        await insert(client, name, database.prepare(`select * from ${name}`).iterate());
      }
    });
    const count = (table: keyof Copied): number =>
      Number(database.prepare(`select count(*) from ${table}`).pluck().get());
    return { guests: count('guests'), rooms: count('rooms'), replays: count('replays') };
  } finally {
    locked.close();
  }
}

async function requireEmpty(client: Client): Promise<void> {
  const { rowCount } = await client.query('select from guests union all select from rooms limit 1');
  if (rowCount) {
    throw new StoreError(
      'That database has Tumbletile data in it already, so choose an empty one.',
    );
  }
}

async function insert(client: Client, table: string, rows: Iterable<unknown>): Promise<void> {
  const statement = `insert into ${table} select * from json_populate_recordset(null::${table}, $1)`;
  let pending = '';
  const flush = (): Promise<unknown> => client.query(statement, [`[${pending.slice(1)}]`]);
  for (const row of rows) {
    pending += `,${JSON.stringify(row)}`;
    if (pending.length < BATCH_LENGTH) continue;
    await flush();
    pending = '';
  }
  await flush();
}
