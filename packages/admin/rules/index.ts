// The answers of the admin's routes, and the limits that the page shares with them.
import type { Params } from '@tumbletile/messages';
import type { Phase } from '@tumbletile/protocol';

export const NOTICE_MINUTES = { usual: 15, most: 24 * 60 };

export interface Overview {
  version: string;
  /** Guests with a connection to a room, and rooms with any connection, on all nodes. */
  people: number;
  rooms: number;
  store: { database: 'sqlite' | 'postgres'; bytes: number; backedUpAt: number | null };
  nodes: { node: string; version: string; startedAt: number }[];
  problems: { node: string; at: number; level: 'warn' | 'error'; message: string; count: number }[];
  notice: { text: string; until: number } | null;
}

export interface MatchDays {
  days: { date: string; matches: number }[];
}

export interface ListedRoom {
  code: string;
  game: string;
  phase: Phase;
  names: string[];
  players: { name: string; guest: string | null; present: boolean }[];
  /** Watchers count too. */
  people: number;
  changedAt: number;
}

export interface RoomPage {
  rooms: ListedRoom[];
  next: string | null;
}

export interface Wording {
  message: string;
  reason: string;
  params: Params;
}

/** A kind of thing that a feature lets the admin remove. */
export interface Kind extends Record<'title' | 'searchBy' | 'action' | 'outcome', Wording> {
  id: string;
}

export interface Item {
  id: string;
  text: string;
  excerpt?: string;
  detail: Wording;
  guest: string;
}
