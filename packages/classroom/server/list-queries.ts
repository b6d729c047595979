import { isNewUse, type Store } from '@tumbletile/store';
import { sql } from 'kysely';
import type { ListSpelling, OwnLists } from '../rules/index.ts';
import { classroomTables, type ClassroomRows } from './tables.ts';

export const LISTS_PER_GUEST = 200;

interface Content extends ListSpelling {
  title: string;
  words: string[];
}

export interface WordList extends Content {
  id: string;
  owner: string;
}

export interface ListQueries {
  /** False if its owner has no space for another. */
  save(list: WordList, now: number): Promise<boolean>;
  /** False if it has been deleted. */
  replace(list: WordList, now: number): Promise<boolean>;
  /** Counts as a use, recorded at most once a day. */
  get(id: string, now: number): Promise<WordList | null>;
  /** The latest first. */
  of(owner: string, limit: number): Promise<OwnLists['lists']>;
  /** Leaves no copy in SQLite's files. */
  delete(id: string): Promise<void>;
}

function rowOf({ id, owner, ...content }: WordList, now: number): ClassroomRows['lists'] {
  const summary = JSON.stringify({ title: content.title, count: content.words.length });
  return { id, owner, content: JSON.stringify(content), summary, saved_at: now, used_at: now };
}

export function listQueries(store: Store): ListQueries {
  const db = store.queries(classroomTables);
  return {
    save: (list, now) =>
      store.writeIf(
        classroomTables.insert('lists', rowOf(list, now)),
        sql`(select count(*) from lists where owner = ${list.owner}) < ${LISTS_PER_GUEST}`,
      ),

    async replace(list, now) {
      const update = db.updateTable('lists').set(rowOf(list, now)).where('id', '=', list.id);
      return (await update.returning('id').execute()).length > 0;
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
