import type { Kysely } from 'kysely';
import type { OpenTables } from '../store.ts';
import type { CoreRows } from '../tables.ts';

export function openTables(db: Kysely<CoreRows>): OpenTables {
  const named = db.selectFrom('open_tables').select('room');

  return {
    get: async (game) => (await named.where('game', '=', game).executeTakeFirst())?.room ?? null,

    async replace(game, expected, code) {
      await db
        .insertInto('open_tables')
        .values({ game, room: code })
        .onConflict((conflict) =>
          expected === null
            ? conflict.column('game').doNothing()
            : conflict
                .column('game')
                .doUpdateSet({ room: code })
                .where('open_tables.room', '=', expected),
        )
        .execute();
      return (await named.where('game', '=', game).executeTakeFirstOrThrow()).room;
    },
  };
}
