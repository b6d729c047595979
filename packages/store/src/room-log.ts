export type Row = Record<string, string | number | null>;

/** A change to a feature's table that is committed with a room's entries. */
export type RowWrite =
  /** Does nothing if the row's key is taken, or if no row of a table or view matches `onlyIf`. */
  | { table: string; insert: Row; onlyIf?: { table: string; where: Row } }
  /** A `null` in `where` matches a column that is null. */
  | { table: string; set: Row; where: Row };

export interface RoomWrite {
  code: string;
  /** The write applies only if the room stands here. Its entries take the numbers that follow. */
  seq: number;
  /** With none, the write changes nothing and only checks `seq`. */
  entries: string[];
  at: number;
  /** The `seq` of the last of these entries that describes the room whole. Earlier entries go. */
  base?: number;
  /** The guests who have this room among their games, where that has changed. */
  members?: string[];
  /** With `members`: the room's match has finished. */
  over?: boolean;
  /** Where that has changed. A leisurely room is kept for longer, and only such a room has stored chat. */
  leisurely?: boolean;
  finished?: FinishedMatch[];
  /** At most one for any row. They may refer to the replays in `finished`. */
  rows?: RowWrite[];
}

export interface FinishedMatch {
  id: string;
  match: number;
  replay: string;
  /** The first moment at which anyone may read it; `null` for never. */
  publicFrom: number | null;
  /** Who may read it before then. */
  owner: string | null;
}

export interface RoomRecord {
  /** The `seq` of the last entry. */
  seq: number;
  entries: string[];
  /** When the room was last written to or touched. */
  usedAt: number;
}

/** A message, as JSON that the store does not look into. */
export interface ChatLine {
  id: string;
  guest: string;
  said: string;
}

/** The latest messages of leisurely rooms. */
export interface ChatLog {
  add(code: string, line: ChatLine): Promise<void>;
  /** The oldest first. */
  read(code: string): Promise<ChatLine[]>;
}

/** What a live room needs of storage. Nothing here depends on Node or on a database. */
export interface RoomLog {
  /** Stores a room at `seq` 1, from its first entry. False if the code is taken. */
  create(code: string, entry: string, members: string[], at: number): Promise<boolean>;
  /** Applies each write wholly or not at all, and says which were. No room appears twice. */
  commit(writes: readonly RoomWrite[]): Promise<boolean[]>;
  /** The entries after `after`; from the room's `base` if that is left out or they are gone. */
  read(code: string, after?: number): Promise<RoomRecord | null>;
  /** Where each of these rooms stands. One that does not exist is left out. */
  seqs(codes: readonly string[]): Promise<Map<string, number>>;
  /** Notes that these rooms are in use. It waits for no disk, and never rejects. */
  touch(codes: readonly string[], now: number): Promise<void>;
}
