import type { Kysely } from 'kysely';
import type { Replays } from '../store.ts';
import type { CoreRows } from '../tables.ts';

export function replays(db: Kysely<CoreRows>): Replays {
  const every = db
    .selectFrom('replays')
    .select(['id', 'room', 'match', 'replay', 'public_from as publicFrom', 'owner']);

  return {
    get: async (id) => (await every.where('id', '=', id).executeTakeFirst()) ?? null,

    async latest(room) {
      const latest = every.where('room', '=', room).orderBy('match', 'desc').limit(1);
      return (await latest.executeTakeFirst()) ?? null;
    },

    async ids(room) {
      const ids = db.selectFrom('replays').select('id').where('room', '=', room).orderBy('match');
      return (await ids.execute()).map(({ id }) => id);
    },
  };
}
