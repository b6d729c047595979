import type { RowWrite, Store } from '@tumbletile/store';
import type { NotNull } from 'kysely';
import type { ChallengeResult } from '../rules/index.ts';
import { dailyTables, type DailyRows } from './tables.ts';

/** An invitation to beat one seat's score in a finished match. It lasts as long as the replay. */
type StoredChallenge = DailyRows['challenges'];
type Sent = DailyRows['challengers'];
type Attempt = Omit<DailyRows['challenge_results'], 'score' | 'helped' | 'finished_at'>;

export const CHALLENGES_LISTED = 20;
export const RESULTS_LISTED = 50;

export interface ChallengeQueries {
  /** Changes nothing if there is one with this id. */
  save(challenge: StoredChallenge): Promise<void>;
  get(id: string): Promise<StoredChallenge | null>;
  /** True if this guest had not met this deck before. */
  markSeen(seen: DailyRows['challenge_decks']): Promise<boolean>;
  /** Records who made the link, and so may see its results. Making it again renews its date. */
  markSent(sent: Sent): Promise<void>;
  wasSentBy(challenge: string, guest: string): Promise<boolean>;
  /** The latest that a guest made, the latest first. */
  sentBy(guest: string): Promise<Sent[]>;
  /** Has this room's first match reported, unless the guest has a result at the challenge. */
  expectResult(attempt: Attempt): Promise<void>;
  /** The latest, one for each guest, the best first. */
  resultsOf(challenge: string): Promise<ChallengeResult[]>;
  /** When the latest result came to any of `sentBy`. */
  lastResultFor(guest: string): Promise<number | null>;
}

/** Fills in the result that is expected from this room, if that has no score yet. */
export function scoreChallenge(room: string, score: number, helped: boolean, at: number): RowWrite {
  const result = { score, helped: helped ? 1 : 0, finished_at: at } as const;
  return dailyTables.update('challenge_results', result, { room, score: null });
}

export function challengeQueries(store: Store): ChallengeQueries {
  const db = store.queries(dailyTables);
  const finished = db.selectFrom('challenge_results').where('finished_at', 'is not', null);
  const latestSent = db
    .selectFrom('challengers')
    .orderBy('sent_at', 'desc')
    .limit(CHALLENGES_LISTED);

  return {
    async save(challenge) {
      const insert = db.insertInto('challenges').values(challenge);
      await insert.onConflict((conflict) => conflict.doNothing()).execute();
    },

    async get(id) {
      const found = db.selectFrom('challenges').selectAll().where('id', '=', id);
      return (await found.executeTakeFirst()) ?? null;
    },

    async markSeen(seen) {
      const insert = db.insertInto('challenge_decks').values(seen).returning('deck');
      return (await insert.onConflict((conflict) => conflict.doNothing()).execute()).length > 0;
    },

    async markSent(sent) {
      await db
        .insertInto('challengers')
        .values(sent)
        .onConflict((conflict) =>
          conflict.columns(['guest', 'challenge']).doUpdateSet({ sent_at: sent.sent_at }),
        )
        .execute();
    },

    async wasSentBy(challenge, guest) {
      const own = db.selectFrom('challengers').select('guest').where('guest', '=', guest);
      return (await own.where('challenge', '=', challenge).execute()).length > 0;
    },

    sentBy: (guest) => latestSent.where('guest', '=', guest).selectAll().execute(),

    async expectResult(attempt) {
      const earlier = finished
        .select('room')
        .where('guest', '=', attempt.guest)
        .where('challenge', '=', attempt.challenge);
      if (await earlier.executeTakeFirst()) return;
      const insert = db.insertInto('challenge_results').values({ ...attempt, helped: 0 });
      await insert.onConflict((conflict) => conflict.doNothing()).execute();
    },

    async resultsOf(challenge) {
      const rows = await finished
        .selectAll()
        .where('challenge', '=', challenge)
        .orderBy('finished_at', 'desc')
        .limit(RESULTS_LISTED)
        .$narrowType<{ score: NotNull; finished_at: NotNull }>()
        .execute();
      // A guest may have had two games open. Its first sight of the deck is the one that stands.
      rows.sort((one, other) => other.practice - one.practice);
      return [...new Map(rows.map((row) => [row.guest, row])).values()]
        .sort((one, other) => other.score - one.score || one.finished_at - other.finished_at)
        .map(({ name, score, helped, practice, finished_at }) => ({
          name,
          score,
          helped: helped === 1,
          practice: practice === 1,
          at: finished_at,
        }));
    },

    async lastResultFor(guest) {
      const rows = await latestSent
        .where('guest', '=', guest)
        .select((query) =>
          query
            .selectFrom('challenge_results as results')
            .select(({ fn }) => fn.max('results.finished_at').as('at'))
            .whereRef('results.challenge', '=', 'challengers.challenge')
            .as('at'),
        )
        .execute();
      const times = rows.flatMap(({ at }) => at ?? []);
      return times.length > 0 ? Math.max(...times) : null;
    },
  };
}
