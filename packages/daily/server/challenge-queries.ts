import type { Store } from '@tumbletile/store';
import { dailyTables, type DailyRows } from './tables.ts';

/** An invitation to beat one seat's score in a finished match. It lasts as long as the replay. */
type StoredChallenge = DailyRows['challenges'];

export interface ChallengeQueries {
  /** Changes nothing if there is one with this id. */
  save(challenge: StoredChallenge): Promise<void>;
  get(id: string): Promise<StoredChallenge | null>;
  /** True if this guest had not met this deck before. */
  markSeen(seen: DailyRows['challenge_decks']): Promise<boolean>;
}

export function challengeQueries(store: Store): ChallengeQueries {
  const db = store.queries(dailyTables);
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
  };
}
