/**
 * Everything that outlives the process. Times are milliseconds since the epoch, given by the caller.
 * Entries, replays and puzzles are JSON that the store does not look into. A method rejects only
 * when the database fails, and the outcome of a write is then unknown.
 */
export interface Store {
  guests: Guests;
  rooms: RoomLog;
  replays: Replays;
  openTables: OpenTables;
  dailies: Dailies;
  challenges: Challenges;
  lists: WordLists;
  /** Resolves if the database answers. */
  ping(): Promise<void>;
  /** Deletes what has expired, and each room's entries from before its `base`. */
  sweep(expiry: Expiry): Promise<void>;
  close(): Promise<void>;
}

/** What was last used before its time here is deleted. */
export interface Expiry {
  now: number;
  rooms: number;
  replays: number;
  guests: number;
  lists: number;
}

export interface Guests {
  create(id: string, tokenHash: string, now: number): Promise<void>;
  /** The id of the guest that holds this token. Counts as a use, recorded at most once a day. */
  find(tokenHash: string, now: number): Promise<string | null>;
  offerTransfer(id: string, keyHash: string, expiresAt: number): Promise<void>;
  /** Uses up the key, and gives its guest a further token. Of two claims, one gets the id. */
  claimTransfer(keyHash: string, tokenHash: string, now: number): Promise<string | null>;
  /** With its tokens, transfers, memberships, daily tries and word lists. */
  delete(id: string): Promise<void>;
}

export interface RoomWrite {
  code: string;
  /** The write applies only if the room stands here. Its entries take the numbers that follow. */
  seq: number;
  /** With none, the write changes nothing and only checks `seq`. */
  entries: string[];
  at: number;
  /** The `seq` of the last of these entries that describes the room whole: reading starts there. */
  base?: number;
  /** The guests who have this room among their unfinished games, where that has changed. */
  members?: string[];
  finished?: FinishedMatch[];
}

export interface FinishedMatch {
  id: string;
  match: number;
  replay: string;
  /** The first moment at which anyone may read it; `null` for never. */
  publicFrom: number | null;
  /** Who may read it before then. */
  owner: string | null;
  /** Fills in the daily try that was claimed for this room, if that has no score yet. */
  score: number | null;
}

export interface RoomRecord {
  /** The `seq` of the last entry. */
  seq: number;
  entries: string[];
}

export interface RoomLog {
  /** Stores a room at `seq` 1, from its first entry. False if the code is taken. */
  create(code: string, entry: string, members: string[], at: number): Promise<boolean>;
  /** Applies each write wholly or not at all, and says which were. No room appears twice. */
  commit(writes: readonly RoomWrite[]): Promise<boolean[]>;
  /** The entries after `seq`; from the room's `base` if `seq` is left out or they are gone. */
  read(code: string, after?: number): Promise<RoomRecord | null>;
  /** Where each of these rooms stands. One that does not exist is left out. */
  seqs(codes: readonly string[]): Promise<Map<string, number>>;
  /** The codes of a guest's unfinished games, the latest first. */
  of(guest: string, limit: number): Promise<string[]>;
  /** Counts as a use of these rooms, though nothing was written in them. */
  touch(codes: readonly string[], now: number): Promise<void>;
  /** Deletes a room's replays, and its entries from before its `base`. */
  forgetPast(code: string): Promise<void>;
}

export interface StoredReplay extends Omit<FinishedMatch, 'score'> {
  room: string;
}

export interface Replays {
  get(id: string): Promise<StoredReplay | null>;
  latest(room: string): Promise<StoredReplay | null>;
  /** In the order of their matches. */
  all(room: string): Promise<StoredReplay[]>;
}

/** For each game, the public table that is now filling. */
export interface OpenTables {
  get(game: string): Promise<string | null>;
  /** Names `code` only if `expected` is still the one named. Gives the one named afterwards. */
  replace(game: string, expected: string | null, code: string): Promise<string>;
}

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

export interface Dailies {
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

/** An invitation to beat one seat's score in a finished match. It lasts as long as the replay. */
export interface StoredChallenge {
  id: string;
  replay: string;
  seat: number;
}

export interface Challenges {
  /** Changes nothing if there is one with this id. */
  save(challenge: StoredChallenge): Promise<void>;
  get(id: string): Promise<StoredChallenge | null>;
}

export interface WordList {
  id: string;
  owner: string;
  title: string;
  words: string[];
}

export interface WordLists {
  /** Adds the list, or replaces the one with its id. */
  save(list: WordList, now: number): Promise<void>;
  /** Counts as a use. */
  get(id: string, now: number): Promise<WordList | null>;
  /** The latest first. */
  of(owner: string, limit: number): Promise<WordList[]>;
  delete(id: string): Promise<void>;
}
