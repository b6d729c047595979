import type { NotNull } from 'kysely';
import type { Dailies, DailyTry } from '../store.ts';
import type { Queries, Tables } from '../tables.ts';

export function dailies(db: Queries): Dailies {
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

function toTry({ date, guest, room, name, total, on_the_day, score }: Tables['tries']): DailyTry {
  return { date, guest, room, name, total, onTheDay: on_the_day === 1, score };
}
