import type { Driver, Usage } from '../driver.ts';

export interface UsedRoom {
  code: string;
  usedAt: number;
}

/** What whoever runs the server may ask of its store as a whole. */
export interface Survey {
  usage(): Promise<Usage>;
  /** The last used first, and those after a given one. It reads through the table of rooms. */
  rooms(limit: number, after?: UsedRoom): Promise<UsedRoom[]>;
  /** How many of the stored replays are of matches that ended from one time until another. */
  matchesBetween(from: number, until: number): Promise<number>;
  hasGuest(id: string): Promise<boolean>;
}

export function survey({ db, usage }: Driver): Survey {
  return {
    usage,

    rooms(limit, after) {
      const all = db.selectFrom('rooms').select(['code', 'used_at as usedAt']).where('seq', '>', 0);
      const rest = after
        ? all.where(({ eb, refTuple, tuple }) =>
            eb(refTuple('used_at', 'code'), '<', tuple(after.usedAt, after.code)),
          )
        : all;
      return rest.orderBy('used_at', 'desc').orderBy('code', 'desc').limit(limit).execute();
    },

    async matchesBetween(from, until) {
      const { count } = await db
        .selectFrom('replays')
        .select(db.fn.countAll<number>().as('count'))
        .where('finished_at', '>=', from)
        .where('finished_at', '<', until)
        .executeTakeFirstOrThrow();
      return count;
    },

    hasGuest: async (id) =>
      (await db.selectFrom('guests').select('id').where('id', '=', id).execute()).length > 0,
  };
}
