import type { Database, Statement } from 'better-sqlite3';

/** A room's last entry: its number in the room, and its row in the log. */
export interface Head {
  seq: number;
  id: number;
}

/** How many entries may be unsettled. It bounds the memory here, and the work after a crash. */
export const SETTLE_EVERY = 8192;

/**
 * The entries of all rooms in one table, in order of arrival, each pointing at its room's previous
 * one. A commit so writes a page or two at the end of the file, however many rooms it touches.
 *
 * The `rooms` table is right up to the row named in `settled`. Later heads are held in memory, which
 * is safe because this is the only writer, and `settle` can always work them out from the log alone.
 */
export class Log {
  readonly #heads = new Map<string, Head>();
  readonly #uncommitted: [string, Head][] = [];
  #lastId: number;
  #settledId: number;

  readonly #transaction: (work: () => void) => void;
  readonly #insert: Statement<[number, number | null, string, number, number, string]>;
  readonly #settledHead: Statement<[string], Head>;
  readonly #chain: Statement<[number, number], string>;
  readonly #settleRooms: Statement<[number]>;
  readonly #markSettled: Statement<[number]>;

  constructor(database: Database) {
    this.#transaction = database.transaction((work: () => void) => work());
    this.#insert = database.prepare('insert into log values (?, ?, ?, ?, ?, ?)');
    this.#settledHead = database.prepare('select seq, head as id from rooms where code = ?');
    this.#chain = database
      .prepare<[number, number], string>(
        `with recursive chain as (
           select previous, seq, entry from log where id = ?
           union all
           select log.previous, log.seq, log.entry from chain join log on log.id = chain.previous
           limit ?
         )
         select entry from chain order by seq`,
      )
      .pluck();
    // Beside max(), SQLite takes the other columns from the row that holds the maximum.
    this.#settleRooms = database.prepare(
      `update rooms set head = tail.id, seq = tail.seq, used_at = max(used_at, tail.at)
       from (select room, max(id) as id, seq, at from log where id > ? group by room) as tail
       where rooms.code = tail.room`,
    );
    this.#markSettled = database.prepare('update settled set id = ?');

    const number = (query: string): number => Number(database.prepare(query).pluck().get());
    this.#settledId = number('select id from settled');
    // Never below `settled`, though the last rows be swept: an id is not used twice.
    this.#lastId = Math.max(this.#settledId, number('select max(id) from log'));
    this.settle();
  }

  head(code: string): Head | undefined {
    return this.#heads.get(code) ?? this.#settledHead.get(code);
  }

  /** Up to `count` entries that end at `head`, the oldest first. Fewer if the rest are swept. */
  entries(head: Head, count: number): string[] {
    return count > 0 ? this.#chain.all(head.id, count) : [];
  }

  /** Runs `work` as one transaction. The heads that it appends count only once it is on disk. */
  write(work: () => void): void {
    if (this.#lastId - this.#settledId >= SETTLE_EVERY) this.settle();
    try {
      this.#transaction(work);
      for (const [code, head] of this.#uncommitted) this.#heads.set(code, head);
    } finally {
      this.#uncommitted.length = 0;
    }
  }

  /** Only inside `write`. A new room has no head. */
  append(code: string, head: Head | null, entries: readonly string[], at: number): void {
    let seq = head?.seq ?? 0;
    let previous = head?.id ?? null;
    for (const entry of entries) {
      this.#insert.run(++this.#lastId, previous, code, ++seq, at, entry);
      previous = this.#lastId;
    }
    this.#uncommitted.push([code, { seq, id: this.#lastId }]);
  }

  /** Brings the `rooms` table up to date. */
  settle(): void {
    if (this.#settledId === this.#lastId) return;
    this.#transaction(() => {
      this.#settleRooms.run(this.#settledId);
      this.#markSettled.run(this.#lastId);
    });
    this.#settledId = this.#lastId;
    this.#heads.clear();
  }
}
