import { setImmediate as nextTurn } from 'node:timers/promises';
import { wording, type Moderated, type ModeratedItem, type Services } from '@tumbletile/server-kit';
import { t } from '../messages/index.ts';
import { listQueries } from './list-queries.ts';
import { classroomTables } from './tables.ts';

/** A search by words reads lists this many at a time, the last used first, and stops at the most. */
const READ = { atOnce: 100, most: 5000 };
const WORDS_SHOWN = 40;

/** Saved lists, for the admin. Looking at one here does not count as a use of it. */
export function moderatedLists({ store }: Services): Moderated {
  const lists = store
    .queries(classroomTables)
    .selectFrom('lists')
    .select(['id', 'owner', 'content']);

  function itemOf({
    id,
    owner,
    content,
  }: Record<'id' | 'owner' | 'content', string>): ModeratedItem {
    const { title, words } = JSON.parse(content) as { title: string; words: string[] };
    return {
      id,
      text: title,
      excerpt: words.slice(0, WORDS_SHOWN).join(', ') + (words.length > WORDS_SHOWN ? '…' : ''),
      detail: wording(t, 'class.admin.detail', { count: words.length }),
      guest: owner,
    };
  }

  async function find(search: string, limit: number): Promise<ModeratedItem[]> {
    const linked = /(?:^|\/)([\da-f]{16})\b/.exec(search)?.[1];
    if (linked) return (await lists.where('id', '=', linked).execute()).map(itemOf);
    const wanted = JSON.stringify(search.toLowerCase()).slice(1, -1);
    const page = lists.orderBy('used_at', 'desc').limit(READ.atOnce);
    const found: ModeratedItem[] = [];
    for (let read = 0; read < READ.most && found.length < limit; read += READ.atOnce) {
      const rows = await page.offset(read).execute();
      // Without the names of its own fields, which every list has.
      const hits = rows.filter(({ content }) =>
        content
          .replace(/"\w+":/g, '')
          .toLowerCase()
          .includes(wanted),
      );
      found.push(...hits.slice(0, limit - found.length).map(itemOf));
      if (rows.length < READ.atOnce) break;
      await nextTurn();
    }
    return found;
  }

  return {
    id: 'lists',
    title: wording(t, 'class.admin.title'),
    searchBy: wording(t, 'class.admin.search-by'),
    action: wording(t, 'class.admin.action'),
    outcome: wording(t, 'class.admin.outcome'),
    find,
    async remove(id) {
      if (!(await lists.where('id', '=', id).executeTakeFirst())) return false;
      await listQueries(store).delete(id);
      return true;
    },
  };
}
