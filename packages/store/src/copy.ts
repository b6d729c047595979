import type { Database } from 'better-sqlite3';
import type { Client } from 'pg';
import { StoreError } from './error.ts';
import { migrate } from './postgres/migration.ts';
import { existingDatabase, holdFolder } from './sqlite/folder.ts';
import { Log, type Head } from './sqlite/log.ts';
import type { Tables } from './tables.ts';

export interface Copied {
  guests: number;
  rooms: number;
  replays: number;
}

/** Each comes after those that it refers to. The type makes a forgotten table an error. */
const TABLES = Object.keys({
  rooms: 0,
  guests: 0,
  tokens: 0,
  transfers: 0,
  members: 0,
  replays: 0,
  open_tables: 0,
  puzzles: 0,
  tries: 0,
  challenges: 0,
  lists: 0,
} satisfies Record<keyof Tables, 0>);

const ROWS_A_STATEMENT = 500;

/** Copies a stopped server's data into an empty PostgreSQL database, wholly or not at all. */
export async function copyToPostgres(folder: string, url: string): Promise<Copied> {
  existingDatabase(folder);
  const held = holdFolder(folder);
  const { database } = held;
  try {
    const log = new Log(database);
    await migrate(url, async (client) => {
      await requireEmpty(client);
      for (const table of TABLES) {
        await insert(client, table, database.prepare(`select * from ${table}`).iterate());
      }
      await insert(client, 'entries', entries(database, log));
    });
    const count = (table: keyof Copied): number =>
      Number(database.prepare(`select count(*) from ${table}`).pluck().get());
    return { guests: count('guests'), rooms: count('rooms'), replays: count('replays') };
  } finally {
    held.close();
  }
}

async function requireEmpty(client: Client): Promise<void> {
  const { rowCount } = await client.query('select from guests union all select from rooms limit 1');
  if (rowCount) {
    throw new StoreError(
      'That database has Tumbletile data in it already, so choose an empty one.',
    );
  }
  // A node that was tried on it has made puzzles that no one has played. The folder's take over.
  await client.query('delete from puzzles');
}

function* entries(database: Database, log: Log): Generator<object> {
  const rooms = database.prepare<[], Head & { room: string; base: number }>(
    'select code as room, seq, head as id, base from rooms',
  );
  for (const { room, base, ...head } of rooms.iterate()) {
    for (const [index, entry] of log.entries(head, head.seq - base + 1).entries()) {
      yield { room, seq: base + index, entry };
    }
  }
}

async function insert(client: Client, table: string, rows: Iterable<unknown>): Promise<void> {
  const statement = `insert into ${table} select * from json_populate_recordset(null::${table}, $1)`;
  const pending: unknown[] = [];
  const flush = (): Promise<unknown> =>
    client.query(statement, [JSON.stringify(pending.splice(0))]);
  for (const row of rows) if (pending.push(row) === ROWS_A_STATEMENT) await flush();
  await flush();
}
