import { isNewUse, type Store } from '@tumbletile/store';
import type { ListSpelling, OwnLists } from '../rules/index.ts';
import { classroomTables } from './tables.ts';

interface Content extends ListSpelling {
  title: string;
  words: string[];
}

export interface WordList extends Content {
  id: string;
  owner: string;
}

export interface ListQueries {
  /** Adds the list, or replaces the one with its id. */
  save(list: WordList, now: number): Promise<void>;
  /** Counts as a use, recorded at most once a day. */
  get(id: string, now: number): Promise<WordList | null>;
  /** The latest first. */
  of(owner: string, limit: number): Promise<OwnLists['lists']>;
  /** Leaves no copy in SQLite's files. */
  delete(id: string): Promise<void>;
}

export function listQueries(store: Store): ListQueries {
  const db = store.queries(classroomTables);
  return {
    async save({ id, owner, ...content }, now) {
      const { title, words } = content;
      const row = {
        owner,
        content: JSON.stringify(content),
        summary: JSON.stringify({ title, count: words.length }),
        saved_at: now,
        used_at: now,
      };
      await db
        .insertInto('lists')
        .values({ id, ...row })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
        .execute();
    },

    async get(id, now) {
      const row = await db.selectFrom('lists').selectAll().where('id', '=', id).executeTakeFirst();
      if (!row) return null;
      if (isNewUse(row.used_at, now))
        await store.tryWrite(db.updateTable('lists').set({ used_at: now }).where('id', '=', id));
      return { id, owner: row.owner, ...(JSON.parse(row.content) as Content) };
    },

    async of(owner, limit) {
      const rows = await db
        .selectFrom('lists')
        .select(({ fn }) => ['id', fn.coalesce('summary', 'content').as('json')])
        .where('owner', '=', owner)
        .orderBy('saved_at', 'desc')
        .limit(limit)
        .execute();
      return rows.map(({ id, json }) => {
        const list = JSON.parse(json) as Content | { title: string; count: number };
        return { id, title: list.title, count: 'count' in list ? list.count : list.words.length };
      });
    },

    async delete(id) {
      await db.deleteFrom('lists').where('id', '=', id).execute();
      await store.scrub();
    },
  };
}
