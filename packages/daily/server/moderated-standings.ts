import { setImmediate as nextTurn } from 'node:timers/promises';
import { wording, type Moderated, type ModeratedItem, type Services } from '@tumbletile/server-kit';
import { WORD_LANGUAGES } from '@tumbletile/words/rules';
import { t } from '../messages/index.ts';
import { addDays, isDate, utcDate } from '../rules/index.ts';
import { dailyQueries } from './daily-queries.ts';
import { dailyTables } from './tables.ts';

const DAYS_SEARCHED = 30;
/** Of one day's standings in one language. Only the first twenty are ever shown. */
const PLACES_SEARCHED = 500;

/** The names in the standings, for the admin. An id is `LANGUAGE.DATE.GUEST`. */
export function moderatedStandings({ store, clock }: Services): Moderated {
  const ranked = store
    .queries(dailyTables)
    .selectFrom('tries')
    .select(['language', 'date', 'guest', 'name', 'score'])
    .where('on_the_day', '=', 1)
    .where('score', 'is not', null)
    .where('name', '<>', '')
    .orderBy('score', 'desc')
    .orderBy('finished_at')
    .limit(PLACES_SEARCHED);

  async function namesOn(date: string, part: string): Promise<ModeratedItem[]> {
    const lists = WORD_LANGUAGES.map((language) =>
      ranked.where('language', '=', language).where('date', '=', date).execute(),
    );
    return (await Promise.all(lists))
      .flat()
      .filter(({ name }) => name.toLowerCase().includes(part))
      .sort((one, other) => Number(other.score) - Number(one.score))
      .map(({ language, guest, name, score }) => ({
        id: `${language}.${date}.${guest}`,
        text: name,
        detail: wording(t, 'daily.admin.detail', { date, language, score: Number(score) }),
        guest,
      }));
  }

  async function find(search: string, limit: number): Promise<ModeratedItem[]> {
    const part = search.toLowerCase();
    if (isDate(search)) return (await namesOn(search, '')).slice(0, limit);
    const found: ModeratedItem[] = [];
    // It may be tomorrow already, somewhere.
    for (let back = -1; back < DAYS_SEARCHED && found.length < limit; back++, await nextTurn())
      found.push(...(await namesOn(addDays(utcDate(clock.now()), -back), part)));
    return found.slice(0, limit);
  }

  return {
    id: 'standings',
    title: wording(t, 'daily.admin.title'),
    searchBy: wording(t, 'daily.admin.search-by'),
    action: wording(t, 'daily.admin.action'),
    outcome: wording(t, 'daily.admin.outcome'),
    find,
    async remove(id) {
      const [given, date = '', guest = ''] = id.split('.');
      const language = WORD_LANGUAGES.find((known) => known === given);
      if (!language || !(await dailyQueries(store, language).unlist(date, guest))) return false;
      await store.scrub();
      return true;
    },
  };
}
