import type { RowWrite, Store } from '@tumbletile/store';
import type { WordLanguage } from '@tumbletile/words/rules';
import { sql, type NotNull } from 'kysely';
import { dailyTables, type DailyRows } from './tables.ts';

export interface DailyTry {
  date: string;
  guest: string;
  room: string;
  name: string;
  /** The value of the whole deck. */
  total: number;
  /** Started on the puzzle's own date, and not from the archive. */
  onTheDay: boolean;
  /** `null` until the try is over. */
  score: number | null;
  /** What it made, once it is over. `withWords` supplies those of an earlier release's try. */
  words?: string[];
}

/** All within one language's daily. */
export interface DailyQueries {
  puzzle(date: string): Promise<string | null>;
  /** Keeps the first puzzle offered for a date, and gives that one. */
  offerPuzzle(date: string, puzzle: string): Promise<string>;
  /** The dates that have a puzzle, up to and including this one, the latest first. */
  dates(until: string, limit: number): Promise<string[]>;
  /** Keeps a guest's first try at a date, and gives that one. */
  claimTry(attempt: Omit<DailyTry, 'score' | 'words'>): Promise<DailyTry>;
  /** The latest first. */
  triesOf(guest: string): Promise<DailyTry[]>;
  triesAt(date: string, guests: readonly string[]): Promise<DailyTry[]>;
  /** For each span of dates, each guest's points from the tries that it made on their day. */
  totalsOver(
    spans: readonly [from: string, to: string][],
    guests: readonly string[],
  ): Promise<Map<string, number>[]>;
  /** For a read, which can do without it. */
  fillInWords(attempt: DailyTry, words: readonly string[]): Promise<void>;
  /** Erases a try's name, which takes it out of the standings. False if there is no such try. */
  unlist(date: string, guest: string): Promise<boolean>;
  /** The best of the finished tries made on the day, and how many of them reached each score. */
  standings(
    date: string,
    limit: number,
  ): Promise<{ best: DailyTry[]; counts: Map<number, number> }>;
}

/** Fills in the try that was claimed for this room, if that has no score yet. */
export function scoreTry(room: string, score: number, at: number, words?: string[]): RowWrite {
  const result = { score, finished_at: at, words: words ? JSON.stringify(words) : null };
  return dailyTables.update('tries', result, { room, score: null });
}

export function dailyQueries(store: Store, language: WordLanguage = 'en'): DailyQueries {
  const db = store.queries(dailyTables);
  const puzzles = db.selectFrom('puzzles').select('puzzle').where('language', '=', language);
  const tries = db.selectFrom('tries').where('language', '=', language);

  return {
    async puzzle(date) {
      return (await puzzles.where('date', '=', date).executeTakeFirst())?.puzzle ?? null;
    },

    async offerPuzzle(date, puzzle) {
      await db
        .insertInto('puzzles')
        .values({ language, date, puzzle })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return (await puzzles.where('date', '=', date).executeTakeFirstOrThrow()).puzzle;
    },

    async dates(until, limit) {
      const rows = await db
        .selectFrom('puzzles')
        .select('date')
        .where('language', '=', language)
        .where('date', '<=', until)
        .orderBy('date', 'desc')
        .limit(limit)
        .execute();
      return rows.map((row) => row.date);
    },

    async claimTry({ date, guest, room, name, total, onTheDay }) {
      await db
        .insertInto('tries')
        .values({ language, date, guest, room, name, total, on_the_day: onTheDay ? 1 : 0 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const first = tries.selectAll().where('guest', '=', guest).where('date', '=', date);
      return toTry(await first.executeTakeFirstOrThrow());
    },

    async triesOf(guest) {
      const own = tries.selectAll().where('guest', '=', guest).orderBy('date', 'desc');
      return (await own.execute()).map(toTry);
    },

    async triesAt(date, guests) {
      const theirs = tries.selectAll().where('guest', 'in', guests).where('date', '=', date);
      return (await theirs.execute()).map(toTry);
    },

    async totalsOver(spans, guests) {
      const sums = spans.map(([from, to], index) =>
        sql<number>`sum(case when date between ${from} and ${to} then score else 0 end)`.as(
          `span${index}`,
        ),
      );
      const dates = spans.flat().sort();
      const rows = await tries
        .select(['guest', ...sums])
        .where('guest', 'in', guests)
        .where(sql<boolean>`date between ${dates[0]} and ${dates.at(-1)}`)
        .where('on_the_day', '=', 1)
        .where('score', 'is not', null)
        .groupBy('guest')
        .execute();
      return spans.map(
        (_, index) => new Map(rows.map((row) => [row.guest, Number(row[`span${index}`])])),
      );
    },

    fillInWords: ({ guest, room }, words) =>
      store.tryWrite(
        db
          .updateTable('tries')
          .set({ words: JSON.stringify(words) })
          .where('room', '=', room)
          .where('guest', '=', guest),
      ),

    async unlist(date, guest) {
      const erased = db
        .updateTable('tries')
        .set({ name: '' })
        .returning('guest')
        .where('guest', '=', guest)
        .where('language', '=', language)
        .where('date', '=', date);
      return (await erased.execute()).length > 0;
    },

    async standings(date, limit) {
      const ranked = tries
        .where('date', '=', date)
        .where('on_the_day', '=', 1)
        .where('score', 'is not', null)
        .where('name', '<>', '');
      const best = await ranked
        .selectAll()
        .orderBy('score', 'desc')
        .orderBy('finished_at')
        .limit(limit)
        .execute();
      const counts = await ranked
        .select(['score', db.fn.countAll<number>().as('count')])
        .groupBy('score')
        .$narrowType<{ score: NotNull }>()
        .execute();
      return {
        best: best.map(toTry),
        counts: new Map(counts.map((row) => [row.score, row.count])),
      };
    },
  };
}

function toTry({
  date,
  guest,
  room,
  name,
  total,
  on_the_day,
  score,
  words,
}: DailyRows['tries']): DailyTry {
  const made = words === null ? {} : { words: JSON.parse(words) as string[] };
  return { date, guest, room, name, total, onTheDay: on_the_day === 1, score, ...made };
}
