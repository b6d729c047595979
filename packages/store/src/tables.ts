import type { FeatureTables, RulesFor, TableRules } from './feature-tables.ts';
import type { SweepClock } from './store.ts';
import type { Generated } from 'kysely';

export interface CoreRows {
  /** A room at `seq` 0 has expired, and is waiting for its entries to be deleted. */
  rooms: { code: string; seq: number; base: number; used_at: number; leisurely: Generated<0 | 1> };
  entries: { room: string; seq: number; entry: string };
  guests: {
    id: string;
    used_at: number;
    managed: 0 | 1;
    name: string | null;
    recovery_hash: string | null;
  };
  /** Each is one device. `seen_at` is 0 for one that has not been used since format 2. */
  tokens: { hash: string; guest: string; label: string | null; seen_at: number };
  /** `place` puts a room's messages in order. */
  chat: { id: string; room: string; place: number; guest: string; said: string };
  transfers: { hash: string; guest: string; expires_at: number };
  members: { room: string; guest: string; since: number; finished: 0 | 1 };
  replays: {
    id: string;
    room: string;
    match: number;
    public_from: number | null;
    owner: string | null;
    finished_at: number;
    replay: string;
  };
  open_tables: { game: string; room: string };
  /** Has one row. */
  sweep_clock: SweepClock;
  /** Empty, but for the moment in which a row is written to see whether the disk has room. */
  write_check: { padding: string };
}

export const ROOM_DAYS = 30;
export const LEISURELY_ROOM_DAYS = 90;
/** 400, and the day for which a use may go unrecorded. */
export const GUEST_DAYS = 401;

export const CORE_TABLES = {
  rooms: {},
  entries: {},
  guests: {},
  tokens: { guest: 'guest' },
  transfers: { guest: 'guest', expires: { column: 'expires_at', days: 0 } },
  members: { guest: 'guest', keepsGuest: true },
  chat: { guest: 'guest' },
  replays: { expires: { column: 'finished_at', days: 365 }, slice: 1 },
  open_tables: {},
  sweep_clock: {},
  write_check: {},
} satisfies RulesFor<CoreRows>;

export type NamedTable = TableRules & { name: string };

/** The core tables and then the features', each after those that it refers to. */
export function allTables(features: readonly FeatureTables[]): NamedTable[] {
  return [CORE_TABLES, ...features.map(({ tables }) => tables)].flatMap((tables) =>
    Object.entries<TableRules>(tables).map(([name, rules]) => ({ name, ...rules })),
  );
}
