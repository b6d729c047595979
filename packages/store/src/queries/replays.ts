import type { Replays } from '../store.ts';
import type { Queries } from '../tables.ts';

export function replays(db: Queries): Replays {
  const every = db
    .selectFrom('replays')
    .select(['id', 'room', 'match', 'replay', 'public_from as publicFrom', 'owner']);

  return {
    get: async (id) => (await every.where('id', '=', id).executeTakeFirst()) ?? null,

    async latest(room) {
      const latest = every.where('room', '=', room).orderBy('match', 'desc').limit(1);
      return (await latest.executeTakeFirst()) ?? null;
    },

    all: (room) => every.where('room', '=', room).orderBy('match').execute(),
  };
}
