import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import type { Log } from './log.ts';

const ROWS_A_TURN = 1000;

export async function sweepRooms(database: Database, log: Log, before: number): Promise<void> {
  const expired = database.prepare('delete from rooms where rowid between ? and ? and used_at < ?');
  await walk(database, 'rooms', (first, last) => {
    // In the same turn as the deletion, or a room that has just woken would look abandoned.
    log.settle();
    expired.run(first, last, before);
  });

  const superseded = database.prepare(
    `delete from log where id between ? and ?
     and not exists (select 1 from rooms where code = log.room and base <= log.seq)`,
  );
  await walk(database, 'log', (first, last) => superseded.run(first, last));
}

/** Visits the rows that a table has now, in file order, and lets play go on between ranges. */
async function walk(
  database: Database,
  table: 'rooms' | 'log',
  visit: (first: number, last: number) => void,
): Promise<void> {
  const end = database.prepare(`select max(rowid) from ${table}`).pluck().get();
  const rangeEnd = database
    .prepare<[number, unknown], number | null>(
      `select max(id) from (
         select rowid as id from ${table} where rowid between ? and ?
         order by rowid limit ${ROWS_A_TURN}
       )`,
    )
    .pluck();
  for (let first = 0; database.open; await nextTurn()) {
    const last = rangeEnd.get(first, end);
    if (!last) return;
    visit(first, last);
    first = last + 1;
  }
}
