import type { Kysely } from 'kysely';

/** The tables that are alike in both databases. Each keeps its rooms' entries in its own way. */
export interface Tables {
  /** Only the columns that both have, and that a move does not depend on. */
  rooms: { code: string; used_at: number };
  guests: { id: string; used_at: number };
  tokens: { hash: string; guest: string };
  transfers: { hash: string; guest: string; expires_at: number };
  members: { room: string; guest: string; since: number };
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
  puzzles: { date: string; puzzle: string };
  tries: {
    date: string;
    guest: string;
    room: string;
    name: string;
    total: number;
    on_the_day: 0 | 1;
    score: number | null;
    finished_at: number | null;
  };
  challenges: { id: string; replay: string; seat: number };
  lists: { id: string; owner: string; content: string; saved_at: number; used_at: number };
}

/**
 * For single statements only. A transaction would take in SQLite's one connection whatever else ran
 * meanwhile, and on PostgreSQL would let a frozen node hold locks.
 */
export type Queries = Kysely<Tables>;
