import { isNewUse, type Store } from '@tumbletile/store';
import { classroomTables, type ClassroomRows } from './tables.ts';

export interface WordList {
  id: string;
  owner: string;
  title: string;
  words: string[];
}

export interface ListQueries {
  /** Adds the list, or replaces the one with its id. */
  save(list: WordList, now: number): Promise<void>;
  /** Counts as a use, recorded at most once a day. */
  get(id: string, now: number): Promise<WordList | null>;
  /** The latest first. */
  of(owner: string, limit: number): Promise<WordList[]>;
  count(owner: string): Promise<number>;
  /** Leaves no copy in SQLite's files. */
  delete(id: string): Promise<void>;
}

export function listQueries(store: Store): ListQueries {
  const db = store.queries(classroomTables);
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
      const row = await db.selectFrom('lists').selectAll().where('id', '=', id).executeTakeFirst();
      if (row && isNewUse(row.used_at, now))
        await store.tryWrite(db.updateTable('lists').set({ used_at: now }).where('id', '=', id));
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

    async count(owner) {
      return (await db.selectFrom('lists').select('id').where('owner', '=', owner).execute())
        .length;
    },

    async delete(id) {
      await db.deleteFrom('lists').where('id', '=', id).execute();
      await store.scrub();
    },
  };
}

function toList({ id, owner, content }: ClassroomRows['lists']): WordList {
  return { id, owner, ...(JSON.parse(content) as Pick<WordList, 'title' | 'words'>) };
}
