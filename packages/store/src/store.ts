import type { Compilable, Kysely } from 'kysely';
import type { FeatureTables } from './feature-tables.ts';
import type { FinishedMatch, RoomLog } from './room-log.ts';

/**
 * Everything that outlives the process. Times are milliseconds since the epoch, given by the caller.
 * Entries and replays are JSON that the store does not look into. A method rejects only when the
 * database fails, and the outcome of a write is then unknown.
 */
export interface Store {
  guests: Guests;
  rooms: StoredRooms;
  replays: Replays;
  openTables: OpenTables;
  sweepClock: { get(): Promise<SweepClock>; set(clock: Partial<SweepClock>): Promise<void> };
  /**
   * For single statements only. A transaction would take in SQLite's one connection whatever else
   * ran meanwhile, and on PostgreSQL would let a frozen node hold locks.
   */
  queries<Rows>(tables: FeatureTables<Rows>): Kysely<Rows>;
  /** For a write that a read makes and can do without. It waits for no disk, and never rejects. */
  tryWrite(query: Compilable): Promise<void>;
  /** Removes the last copies of deleted rows from SQLite's files, which it reads through. */
  scrub(): Promise<void>;
  /** Resolves if the database answers and has room. */
  ping(): Promise<void>;
  /** Deletes what has expired by this time. */
  sweep(now: number): Promise<void>;
  close(): Promise<void>;
}

/** What the server knows of its own clock, which it checks before a sweep. */
export interface SweepClock {
  /** The latest reading that it trusted. */
  trusted: number | null;
  /** For how many milliseconds it has run with a reading far from that one. */
  doubted: number;
  /** The time of the last complete sweep. */
  swept: number | null;
}

export interface Guests {
  create(id: string, tokenHash: string, now: number): Promise<void>;
  /** The id of the guest that holds this token. Counts as a use, recorded at most once a day. */
  find(tokenHash: string, now: number): Promise<string | null>;
  /** Only a guest's latest few offers are kept. */
  offerTransfer(id: string, keyHash: string, expiresAt: number): Promise<void>;
  /** Uses up the key, and gives its guest a further token. Of two claims, one gets the id. */
  claimTransfer(keyHash: string, tokenHash: string, now: number): Promise<string | null>;
  /** With its rows in every table, and scrubbed. */
  delete(id: string): Promise<void>;
}

export interface StoredRooms extends RoomLog {
  /** The codes of a guest's unfinished games, or of its finished ones, the latest first. */
  of(guest: string, limit: number, filter?: { over: boolean }): Promise<string[]>;
  /** Deletes and scrubs a room's replays, and its entries from before its `base`. */
  forgetPast(code: string): Promise<void>;
  /** Deletes rooms and their replays, which may have outlived them. The caller scrubs. */
  delete(codes: readonly string[]): Promise<void>;
}

export interface StoredReplay extends FinishedMatch {
  room: string;
}

export interface Replays {
  get(id: string): Promise<StoredReplay | null>;
  latest(room: string): Promise<StoredReplay | null>;
  /** In the order of their matches. */
  ids(room: string): Promise<string[]>;
}

/** For each game, the public table that is now filling. */
export interface OpenTables {
  get(game: string): Promise<string | null>;
  /** Names `code` only if `expected` is still the one named. Gives the one named afterwards. */
  replace(game: string, expected: string | null, code: string): Promise<string>;
}
