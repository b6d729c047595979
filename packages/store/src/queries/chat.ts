import { sql, type Kysely, type SelectQueryBuilder } from 'kysely';
import type { ChatLog } from '../room-log.ts';
import type { Store } from '../store.ts';
import type { CoreRows } from '../tables.ts';

const MESSAGES_KEPT = 100;

export function chat(db: Kysely<CoreRows>, tryWrite: Store['tryWrite']): ChatLog {
  const latest = (code: string): SelectQueryBuilder<CoreRows, 'chat', object> =>
    db
      .selectFrom('chat')
      .where('room', '=', code)
      .orderBy('place', 'desc')
      .orderBy('id', 'desc')
      .limit(MESSAGES_KEPT);

  return {
    async add(room, line) {
      // Two nodes may take the same place, and their messages' ids then decide the order.
      const place = sql<number>`(select coalesce(max(place), 0) + 1 from chat where room = ${room})`;
      await db
        .insertInto('chat')
        .values({ ...line, room, place })
        .execute();
      const kept = latest(room).select('id');
      await tryWrite(db.deleteFrom('chat').where('room', '=', room).where('id', 'not in', kept));
    },

    read: async (code) => (await latest(code).select(['id', 'guest', 'said']).execute()).reverse(),
  };
}
