import type { RowWrite, Store } from '@tumbletile/store';
import type { NotNull } from 'kysely';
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
}

export interface DailyQueries {
  puzzle(date: string): Promise<string | null>;
  /** Keeps the first puzzle offered for a date, and gives that one. */
  offerPuzzle(date: string, puzzle: string): Promise<string>;
  /** The dates that have a puzzle, up to and including this one, the latest first. */
  dates(until: string, limit: number): Promise<string[]>;
  /** Keeps a guest's first try at a date, and gives that one. */
  claimTry(attempt: Omit<DailyTry, 'score'>): Promise<DailyTry>;
  /** The latest first. */
  triesOf(guest: string): Promise<DailyTry[]>;
  /** The best of the finished tries made on the day, and how many of them reached each score. */
  standings(
    date: string,
    limit: number,
  ): Promise<{ best: DailyTry[]; counts: Map<number, number> }>;
}

/** Fills in the try that was claimed for this room, if that has no score yet. */
export function scoreTry(room: string, score: number, at: number): RowWrite {
  return dailyTables.update('tries', { score, finished_at: at }, { room, score: null });
}

export function dailyQueries(store: Store): DailyQueries {
  const db = store.queries(dailyTables);
  const puzzles = db.selectFrom('puzzles').select('puzzle');
  const tries = db.selectFrom('tries');

  return {
    async puzzle(date) {
      return (await puzzles.where('date', '=', date).executeTakeFirst())?.puzzle ?? null;
    },

    async offerPuzzle(date, puzzle) {
      await db
        .insertInto('puzzles')
        .values({ date, puzzle })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return (await puzzles.where('date', '=', date).executeTakeFirstOrThrow()).puzzle;
    },

    async dates(until, limit) {
      const rows = await db
        .selectFrom('puzzles')
        .select('date')
        .where('date', '<=', until)
        .orderBy('date', 'desc')
        .limit(limit)
        .execute();
      return rows.map((row) => row.date);
    },

    async claimTry({ date, guest, room, name, total, onTheDay }) {
      await db
        .insertInto('tries')
        .values({ date, guest, room, name, total, on_the_day: onTheDay ? 1 : 0 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const first = tries.selectAll().where('guest', '=', guest).where('date', '=', date);
      return toTry(await first.executeTakeFirstOrThrow());
    },

    async triesOf(guest) {
      const own = tries.selectAll().where('guest', '=', guest).orderBy('date', 'desc');
      return (await own.execute()).map(toTry);
    },

    async standings(date, limit) {
      const ranked = tries
        .where('date', '=', date)
        .where('on_the_day', '=', 1)
        .where('score', 'is not', null);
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
}: DailyRows['tries']): DailyTry {
  return { date, guest, room, name, total, onTheDay: on_the_day === 1, score };
}
