import type { Phase } from '@tumbletile/protocol';
import { findEdition, UnknownRules } from '../editions.ts';
import type { Format, Game, Games, Seat, Status } from '../game.ts';
import { evolveAll, type Step } from '../replay.ts';
import { push, type Stack } from '../linked-stack.ts';
import type { Player, Table } from './table.ts';

/** One stored change. A room is the sum of its entries since the last `whole` one. */
export interface Entry {
  at: number;
  whole?: Table;
  /** With `whole`, when that is a checkpoint in a match: the match so far. */
  played?: { steps: Step[]; awaitedSince: number[] };
  table?: Partial<Table>;
  /** The seats that changed, when the others did not. */
  players?: Record<Seat, Player>;
  step?: Step;
  /** How far the match's randomness has been used, after the step. */
  counter?: number;
}

export interface Play {
  state: unknown;
  status: Status;
  steps: Stack<Step>;
  counter: number;
  moves: number[];
  /** For each seat, since when its present move has been awaited. */
  awaitedSince: number[];
}

/** Never changed in place: each entry gives a new one. */
export interface Room {
  seq: number;
  /** The time of the last entry. */
  at: number;
  /** How many entries without a step have followed the last whole one. */
  changes: number;
  table: Table;
  /** In a match and at its result, the edition that the match began under. */
  game: Game;
  format: Format;
  play: Play | null;
}

export function phaseOf({ table }: Room): Phase {
  if (table.finish) return 'finished';
  return table.start ? 'playing' : 'lobby';
}

/** The edition that a room's next match will be played under. */
export function latestGame({ game: id }: Table, games: Games): Game {
  const game = games.get(id);
  if (!game) throw new UnknownRules(id);
  return game;
}

/** A room from an entry that describes it whole. Throws `UnknownRules`. */
export function roomFrom(entry: Entry, seq: number, games: Games): Room {
  const { whole, at } = entry;
  if (!whole) throw new Error(`Entry ${seq} does not describe a whole room.`);
  const { start, options } = whole;
  const latest = latestGame(whole, games);
  const game = start ? findEdition(latest, start, options) : latest;
  if (!game) throw new UnknownRules(whole.game, start?.rulesVersion);
  const format = game.format(options);
  const table =
    format.supervised && !whole.supervisor ? { ...whole, supervisor: whole.host } : whole;
  const play = start && playFrom(entry, game, table, start.nonces.length);
  return { seq, at, changes: 0, table, game, format, play };
}

export function advance(room: Room, entry: Entry, games: Games): Room {
  const { at, whole, step, players } = entry;
  const seq = room.seq + 1;
  if (whole && !entry.played) return roomFrom(entry, seq, games);

  let table = whole ?? (entry.table ? { ...room.table, ...entry.table } : room.table);
  if (players) table = { ...table, seats: table.seats.map((old, seat) => players[seat] ?? old) };
  const { game, format } = room;
  let { play } = room;
  if (play && step) play = afterStep(play, entry, step, game, table);
  // After the clock has been set back, a bot would otherwise wait for it to catch up.
  if (play && at < room.at)
    play = { ...play, awaitedSince: play.awaitedSince.map((since) => Math.min(since, at)) };
  const changes = whole ? 0 : room.changes + (step ? 0 : 1);
  return { seq, at, changes, table, game, format, play };
}

function playFrom(entry: Entry, game: Game, table: Table, seatCount: number): Play {
  let play: Play = {
    state: game.setup(table.options, seatCount),
    status: { waitingOn: [], result: null },
    steps: null,
    counter: 0,
    moves: [],
    awaitedSince: [],
  };
  const { played, step: opening } = entry;
  for (const step of played?.steps ?? (opening ? [opening] : []))
    play = afterStep(play, entry, step, game, table);
  return played ? { ...play, awaitedSince: played.awaitedSince } : play;
}

function afterStep(play: Play, entry: Entry, step: Step, game: Game, { seats }: Table): Play {
  const state = evolveAll(game, play.state, step.events);
  const mover = step.type === 'move' ? step.seat : null;
  const awaited: number[] = play.status.waitingOn;
  return {
    state,
    status: game.status(state),
    steps: push(play.steps, step),
    counter: entry.counter ?? play.counter,
    moves: seats.map((_, seat) => (play.moves[seat] ?? 0) + (seat === mover ? 1 : 0)),
    awaitedSince: seats.map((_, seat) =>
      seat !== mover && awaited.includes(seat) ? (play.awaitedSince[seat] ?? entry.at) : entry.at,
    ),
  };
}
