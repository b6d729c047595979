import type { Compilable, Kysely } from 'kysely';
import type { RoomLog } from './room-log.ts';
import type { Store } from './store.ts';
import type { CoreRows } from './tables.ts';

export interface Usage {
  database: 'sqlite' | 'postgres';
  bytes: number;
  /** When the last backup was made. PostgreSQL's are not known. */
  backedUpAt: number | null;
}

/** What each database does in its own way. The rest of a store is built on this, once for both. */
export interface Driver extends Omit<RoomLog, 'read'>, Pick<Store, 'scrub' | 'close'> {
  db: Kysely<CoreRows>;
  /** The column that identifies a row in any table but `entries`. */
  rowId: 'rowid' | 'ctid';
  /** Set when a statement fails. `ping` clears it once a write has worked. */
  health: { failed: boolean };
  usage(): Promise<Usage>;
  /** Deletes the copies of the whole database that have been kept for long enough. */
  removeOldCopies?(now: number): Promise<void>;
  /** The cheap part of `scrub`. */
  emptyWal?(): Promise<unknown>;
  /** Rejects if the disk is known to be full. */
  checkSpace?(): Promise<void>;
  /** Runs a write that a power cut may undo, and gives the number of rows that it changed. */
  writeUnsynced(query: Compilable): Promise<number>;
}
