import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { deleteOldEntries, deleteRows, PAST_EVERY_ENTRY } from '../deletion.ts';
import type { Driver } from '../driver.ts';
import type { StoredRooms } from '../store.ts';
import { CORE_TABLES } from '../tables.ts';

const REPLAYS = { name: 'replays', ...CORE_TABLES.replays };

export function rooms(driver: Driver): StoredRooms {
  const { db, create, commit, seqs, touch } = driver;
  return {
    create,
    commit,
    seqs,
    touch,

    async read(code, after = -1) {
      const { rows } = await sql<{ seq: number; used_at: number; entry: string | null }>`
        select rooms.seq, used_at, entry from rooms
        left join entries on room = code and entries.seq > case
          when ${after} between base and rooms.seq then ${after} else base - 1
        end
        where code = ${code} and rooms.seq > 0
        order by entries.seq`.execute(db);
      const [room] = rows;
      const entries = rows.flatMap(({ entry }) => entry ?? []);
      return room ? { seq: room.seq, entries, usedAt: room.used_at } : null;
    },

    async of(guest, limit, filter) {
      const rows = await db
        .selectFrom('members')
        .select('room')
        .where('guest', '=', guest)
        .where('finished', '=', filter?.over ? 1 : 0)
        .$if(filter?.leisurely === true, (query) =>
          query.innerJoin('rooms', 'code', 'room').where('leisurely', '=', 1),
        )
        .orderBy('since', 'desc')
        .limit(limit)
        .execute();
      return rows.map((row) => row.room);
    },

    async forgetPast(code) {
      await deleteRows(driver, REPLAYS, sql`room = ${code}`);
      await deleteOldEntries(driver, code);
      await driver.scrub();
    },

    async delete(codes) {
      // A room is closed first, so that no match in it ends and no one wakes half of it.
      const closing = db.updateTable('rooms').set({ seq: 0, base: PAST_EVERY_ENTRY });
      for (const code of codes) {
        const found = await driver.writeUnsynced(closing.where('code', '=', code));
        await deleteRows(driver, REPLAYS, sql`room = ${code}`);
        if (found > 0) {
          await deleteOldEntries(driver, code);
          await driver.writeUnsynced(db.deleteFrom('rooms').where('code', '=', code));
        }
        await nextTurn();
      }
    },
  };
}
