import type { Challenges } from '../store.ts';
import type { Queries } from '../tables.ts';

export function challenges(db: Queries): Challenges {
  return {
    async save(challenge) {
      await db
        .insertInto('challenges')
        .values(challenge)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    async get(id) {
      const found = db.selectFrom('challenges').selectAll().where('id', '=', id);
      return (await found.executeTakeFirst()) ?? null;
    },
  };
}
