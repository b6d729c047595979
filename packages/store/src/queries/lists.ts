import type { WordList, WordLists } from '../store.ts';
import type { Queries, Tables } from '../tables.ts';

export function lists(db: Queries): WordLists {
  return {
    async save({ id, owner, title, words }, now) {
      const row = { owner, content: JSON.stringify({ title, words }), saved_at: now, used_at: now };
      await db
        .insertInto('lists')
        .values({ id, ...row })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
        .execute();
    },

    async get(id, now) {
      const row = await db
        .updateTable('lists')
        .set({ used_at: now })
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirst();
      return row ? toList(row) : null;
    },

    async of(owner, limit) {
      const rows = await db
        .selectFrom('lists')
        .selectAll()
        .where('owner', '=', owner)
        .orderBy('saved_at', 'desc')
        .limit(limit)
        .execute();
      return rows.map(toList);
    },

    async delete(id) {
      await db.deleteFrom('lists').where('id', '=', id).execute();
    },
  };
}

function toList({ id, owner, content }: Tables['lists']): WordList {
  return { id, owner, ...(JSON.parse(content) as Pick<WordList, 'title' | 'words'>) };
}
