import type { Compilable, Kysely, RawBuilder } from 'kysely';
import type { FeatureTables } from './feature-tables.ts';
import type { Survey } from './queries/survey.ts';
import type { ChatLog, FinishedMatch, RoomLog, RowWrite } from './room-log.ts';

/**
 * Everything that outlives the process. Times are milliseconds since the epoch, given by the caller.
 * Entries and replays are JSON that the store does not look into. A method rejects only when the
 * database fails, and the outcome of a write is then unknown.
 */
export interface Store {
  guests: Guests;
  devices: Devices;
  rooms: StoredRooms;
  chat: ChatLog;
  replays: Replays;
  openTables: OpenTables;
  survey: Survey;
  sweepClock: { get(): Promise<SweepClock>; set(clock: Partial<SweepClock>): Promise<void> };
  /**
   * For single statements only. A transaction would hold up SQLite's one writer, and on PostgreSQL
   * would let a frozen node hold locks.
   */
  queries<Rows>(tables: FeatureTables<Rows>): Kysely<Rows>;
  /**
   * Checks and writes in one statement, since a read does not see the writes that are waiting. False
   * if `condition` fails or an insert's key is taken. PostgreSQL may let two pass at the same instant.
   */
  writeIf(write: RowWrite, condition: RawBuilder<unknown>): Promise<boolean>;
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

export interface GuestName {
  id: string;
  /** The name that it last gave, by which its owner knows it. */
  name: string | null;
}

export interface Identity extends GuestName {
  /** Made and signed in by a feature. */
  managed: boolean;
  hasRecoveryKey: boolean;
  /** The token's hash. */
  device: string;
}

export interface Guests {
  create(id: string, tokenHash: string, now: number): Promise<void>;
  /** It has no token yet. */
  createManaged(id: string, now: number): Promise<void>;
  /** The guest that holds this token. Counts as a use, recorded at most once a day. */
  identify(tokenHash: string, now: number): Promise<Identity | null>;
  /** The same, for its id alone. */
  find(tokenHash: string, now: number): Promise<string | null>;
  /** False if there is no such guest. Of very many tokens, those that were used longest ago go. */
  addToken(id: string, tokenHash: string, now: number): Promise<boolean>;
  revokeTokens(id: string): Promise<void>;
  /** It waits for no disk, and never rejects. */
  setName(id: string, name: string): Promise<void>;
  /** In place of any earlier one. */
  setRecoveryKey(id: string, keyHash: string): Promise<void>;
  findByRecoveryKey(keyHash: string): Promise<GuestName | null>;
  /** Only a guest's latest few offers are kept. */
  offerTransfer(id: string, keyHash: string, expiresAt: number): Promise<void>;
  /** Uses up the key, and gives its guest a further token. Of two claims, one gets the id. */
  claimTransfer(keyHash: string, tokenHash: string, now: number): Promise<string | null>;
  /** With their rows in every table, and scrubbed. */
  delete(...ids: string[]): Promise<void>;
}

/** One of a guest's tokens. */
export interface StoredDevice {
  hash: string;
  label: string | null;
  /** To within a day, or 0 if it is not known. */
  seenAt: number;
}

export interface Devices {
  /** The latest used first. */
  of(guest: string): Promise<StoredDevice[]>;
  /** It waits for no disk, and never rejects. */
  setLabel(tokenHash: string, label: string): Promise<void>;
  /** With the rows that refer to it, and scrubbed. */
  delete(tokenHash: string): Promise<void>;
}

export interface StoredRooms extends RoomLog {
  /** The codes of a guest's unfinished games, or of its finished ones, the latest first. */
  of(
    guest: string,
    limit: number,
    filter?: { over: boolean; leisurely?: boolean },
  ): Promise<string[]>;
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
