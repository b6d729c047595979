import type { DealLabel, Strength } from '@tumbletile/protocol';
import type { Seat } from '../game.ts';

export type GuestId = string;

export interface Player {
  id: number;
  name: string;
  /** The name as it was asked for, before it was made distinct or changed. */
  asked: string;
  /** `null` for a bot's own seat, and once the player has left. */
  guest: GuestId | null;
  bot: Strength | null;
  /** For the coming match. */
  nonce: string;
  ready: boolean;
  left: boolean;
  wins: number;
}

export interface Secret {
  value: string;
  commitment: string;
}

/** A deal that was chosen and not shuffled. */
export interface Deal {
  label: DealLabel;
  content: string;
  /** Until then, no one but the host may open the room or its replays. */
  privateUntil?: number;
}

/** What is settled when a match starts. */
export interface Start {
  at: number;
  nonces: string[];
  rulesVersion: number;
  dictionary: string | null;
  deal: (Deal & { commitment: string }) | null;
}

/** All of a room but the play of its match. It is stored as it stands here. */
export interface Table {
  game: string;
  options: unknown;
  host: GuestId;
  public: boolean;
  locked: boolean;
  chat: boolean;
  /** The deal of every match in this room. */
  preset: Deal | null;

  seats: Player[];
  /** A guest's further seats, kept with their wins through a game that allows only one. */
  benched: Player[];
  nextPlayer: number;
  seatedAt: number;

  match: number;
  secret: Secret;
  /** `null` in the lobby. */
  start: Start | null;
  helped: boolean;
  lastCallAt: number | null;
  /** When the room last woke with a countdown running, which then began again. */
  resumedAt: number;
  /** Set when the match finishes. */
  finish: { at: number; replay: string; nextSecret: Secret } | null;
}

export function seatsOf(table: Table, guest: GuestId | null): Seat[] {
  return guest === null
    ? []
    : [...table.seats.keys()].filter((seat) => table.seats[seat]?.guest === guest);
}

/** Those who have not left. */
export function staying(table: Table): Player[] {
  return table.seats.filter((player) => !player.left);
}

export function isMember(table: Table, guest: GuestId): boolean {
  return table.host === guest || table.seats.some((player) => player.guest === guest);
}

/** The seats, with a change to those that match. */
export function amend(
  seats: readonly Player[],
  which: (player: Player) => boolean,
  change: Partial<Player>,
): Player[] {
  return seats.map((player) => (which(player) ? { ...player, ...change } : player));
}
