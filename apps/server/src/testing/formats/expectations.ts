import { fileURLToPath } from 'node:url';
import type { AnyEvent, RoomState } from '@tumbletile/protocol';

/** Holds folders for each format that was ever released, each with a database and what is in it. */
export const FIXTURES = fileURLToPath(new URL('../../../fixtures', import.meta.url));
export const EXPECTATIONS_FILE = 'expectations.json';
export const DUMP_FILE = 'postgres.sql';

/** One guest's way into a room, and what they last saw there. */
export interface LastSeen {
  code: string;
  token: string;
  room: Pick<RoomState, 'seq' | 'phase' | 'moves' | 'commitment' | 'view' | 'you'>;
  events: AnyEvent[];
}

/** What the users of a fixture's database knew when it was copied. */
export interface Expectations {
  now: number;
  rooms: Record<'lobby' | 'snakes' | 'words' | 'finished', LastSeen[]>;
  /** Has finished the daily on the day of `now` and on the day before. */
  regular: string;
  /** The oldest fixture has none of these. */
  more?: {
    /** A counted try at the daily of `now`, not yet over. */
    daily: LastSeen[];
    /** The teacher and then the pupils, in the third round. */
    lesson: LastSeen[];
    /** What each of these GET requests was answered. */
    answers: { path: string; token: string; body: object }[];
  };
  /** Since format 3. */
  returning?: {
    /** A leisurely match on the short board, in which one thing was said. */
    leisurely: LastSeen[];
    spanish: LastSeen[];
    /** A pupil in her second round of homework. */
    homework: LastSeen[];
    /** Keys by the route that takes them, with the token of the guest that each leads to. */
    keys: { path: string; key: string; token: string }[];
  };
}
