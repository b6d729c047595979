import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import type { Log } from './log.ts';

export interface Pruner {
  trim(code: string): void;
  sweep(before: number): Promise<void>;
}

interface Due {
  rowid: number;
  code: string;
  usedAt: number;
}

/** What a sweep does in one turn of the event loop, before it lets play go on. */
const A_TURN = { looksAt: 10_000, prunes: 10 };

/** Deletes entries by following their room's chain, so the rest of the log is never read. */
export function createPruner(database: Database, log: Log): Pruner {
  const deleteBefore = database.prepare(
    `with recursive chain as (
       select id, previous from log where id = (select head from rooms where code = ?)
       union all
       select log.id, log.previous from chain join log on log.id = chain.previous
     )
     delete from log where id in (select id from chain) and seq < ?`,
  );
  const markTrimmed = database
    .prepare('update rooms set oldest = base where code = ? returning base')
    .pluck();
  const deleteRoom = database.prepare('delete from rooms where code = ?');
  const lastRowid = database.prepare('select max(rowid) from rooms').pluck();
  const findDue = database.prepare<[{ after: number; before: number }], Due>(
    `select rowid, code, used_at as usedAt from rooms
     where rowid > @after and rowid <= @after + ${A_TURN.looksAt}
       and (used_at < @before or oldest < base)
     order by rowid limit ${A_TURN.prunes}`,
  );

  function cut(code: string, wholly: boolean): void {
    deleteBefore.run(code, wholly ? Infinity : markTrimmed.get(code));
    if (wholly) deleteRoom.run(code);
  }

  // Each settles first, or a room's head would be out of date and one just woken look abandoned.
  return {
    trim(code) {
      log.settle();
      log.write(() => cut(code, false));
    },

    async sweep(before) {
      const end = Number(lastRowid.get());
      for (let after = 0; after < end && database.open; await nextTurn()) {
        log.settle();
        const due = findDue.all({ after, before });
        log.write(() => due.forEach(({ code, usedAt }) => cut(code, usedAt < before)));
        after = due.at(-1)?.rowid ?? after + A_TURN.looksAt;
      }
    },
  };
}
