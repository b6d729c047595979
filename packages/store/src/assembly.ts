import { challenges } from './queries/challenges.ts';
import { dailies } from './queries/dailies.ts';
import { guests } from './queries/guests.ts';
import { lists } from './queries/lists.ts';
import { openTables } from './queries/open-tables.ts';
import { replays } from './queries/replays.ts';
import { roomQueries } from './queries/rooms.ts';
import { sweepTables } from './queries/sweep.ts';
import type { RoomLog, Store } from './store.ts';
import type { Queries } from './tables.ts';

/** The part of a store that each database does in its own way, because every move goes through it. */
export interface Journal extends Pick<RoomLog, 'create' | 'commit' | 'read' | 'seqs'> {
  /** Deletes a room's entries from before its `base`. */
  trim(code: string): Promise<void>;
  /** Deletes the rooms last written to before this time, and trims the rest. */
  sweep(before: number): Promise<void>;
}

export function assembleStore(db: Queries, journal: Journal, close: Store['close']): Store {
  const { trim, sweep, ...log } = journal;
  return {
    guests: guests(db),
    replays: replays(db),
    openTables: openTables(db),
    dailies: dailies(db),
    challenges: challenges(db),
    lists: lists(db),
    rooms: { ...log, ...roomQueries(db, trim) },
    async ping() {
      await db.selectFrom('open_tables').select('game').limit(1).execute();
    },
    async sweep(expiry) {
      await sweep(expiry.rooms);
      await sweepTables(db, expiry);
    },
    close,
  };
}
