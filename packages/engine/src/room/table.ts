import type { DealLabel, Strength } from '@tumbletile/protocol';
import type { Edition } from '../editions.ts';
import type { ChosenDeal, Seat } from '../game.ts';

export type GuestId = string;

export interface Player {
  id: number;
  name: string;
  /** The name as it was asked for, before it was made distinct or changed. */
  asked: string;
  /** `null` for a bot's own seat, and once the player has left. */
  guest: GuestId | null;
  /** Who held the seat before it was left or given away. */
  formerGuest?: GuestId;
  bot: Strength | null;
  /** For the coming match. */
  nonce: string;
  ready: boolean;
  left: boolean;
  /** Beside `left`: it was the host's doing. */
  removed?: boolean;
  wins: number;
}

/** What someone whose seat has gone gets back on sitting again. */
export interface FormerPlayer {
  guest: GuestId;
  id: number;
  wins: number;
}

export interface Secret {
  value: string;
  commitment: string;
}

export interface Deal extends ChosenDeal {
  /** The label from the room's second match on, if it differs. */
  laterLabel?: DealLabel;
  /** Until then, no one but the host may open the room or its replays. */
  privateUntil?: number;
  /** Strangers will see the players' names, so offensive ones are refused. */
  screenNames?: boolean;
}

/** What is settled when a match starts. */
export interface Start extends Edition {
  /** Moved on by any time that the server lost, so that the match's clock counts from it. */
  at: number;
  nonces: string[];
  deal: (Deal & { commitment: string }) | null;
}

export interface Finish {
  at: number;
  replay: string;
  nextSecret: Secret;
}

/** A room's seats, roles and settings: everything but the game's state. It is stored in this form. */
export interface Table {
  game: string;
  options: unknown;
  public: boolean;
  locked: boolean;
  chat: boolean;
  leisurely: boolean;
  /** The deal of every match in this room. */
  preset: Deal | null;

  host: GuestId;
  /** Who hosts whenever they are here: the creator, until they pass the role on or leave. */
  owner: GuestId | null;
  /** Who hosted the room's first supervised game. They host every later one too. */
  supervisor: GuestId | null;
  /** Guests whom a host has put out. */
  barred: GuestId[];

  seats: Player[];
  /** A guest's further players, kept with their wins until there is a seat for them. */
  benched: Player[];
  former: FormerPlayer[];
  /** The ids of players whom the supervisor has taken out of the room's records. */
  forgotten: number[];
  /** For a player's id, the id of the player whom the supervisor says is the same person. */
  merged: Record<number, number>;
  /** How often the room has been emptied. Whatever else holds its names drops them when this rises. */
  resets?: number;
  nextPlayer: number;
  seatedAt: number;

  match: number;
  secret: Secret;
  /** `null` in the lobby. */
  start: Start | null;
  /** What features have noted about this match. */
  marks: string[];
  lastCallAt: number | null;
  /** When a player who wants the rematch put the others on a clock. */
  rematchCallAt: number | null;
  /** In a leisurely room, when a player last asked for a rematch. */
  rematchAskedAt: number;
  /** When the room last woke with a countdown running, which then began again. */
  resumedAt: number;
  finish: Finish | null;
}

/** The values of a new table that do not depend on its game. */
export function newTableDefaults(
  host: GuestId,
): Omit<Table, 'game' | 'options' | 'public' | 'locked' | 'preset' | 'seatedAt' | 'secret'> {
  return {
    chat: true,
    leisurely: false,
    host,
    owner: host,
    supervisor: null,
    barred: [],
    seats: [],
    benched: [],
    former: [],
    forgotten: [],
    merged: {},
    nextPlayer: 0,
    match: 1,
    start: null,
    marks: [],
    lastCallAt: null,
    rematchCallAt: null,
    rematchAskedAt: 0,
    resumedAt: 0,
    finish: null,
  };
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

/** The guests who find this room among their games. */
export function membersOf({ seats, owner, supervisor, public: isPublic }: Table): GuestId[] {
  const guests = [isPublic ? null : owner, supervisor, ...seats.map(({ guest }) => guest)];
  return [...new Set(guests.filter((guest) => guest !== null))];
}

/** Whether the guest has a seat or a role here. */
export function isMember(table: Table, guest: GuestId): boolean {
  return (
    [table.host, table.owner, table.supervisor].includes(guest) ||
    table.seats.some((player) => player.guest === guest)
  );
}

/** The id that a player's records count under. */
export function mergedId({ merged }: Pick<Table, 'merged'>, player: number): number {
  return merged[player] ?? player;
}

export function isPutOut(table: Table, guest: GuestId): boolean {
  return table.barred.includes(guest);
}

/** The seats, with a change to those that match. */
export function updateSeats(
  seats: readonly Player[],
  which: (player: Player) => boolean,
  change: Partial<Player>,
): Player[] {
  return seats.map((player) => (which(player) ? { ...player, ...change } : player));
}
