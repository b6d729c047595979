import type { Phase } from '@tumbletile/protocol';
import type { Format, Game, Games, Status } from '../game.ts';
import { evolveAll, type Step } from '../replay.ts';
import { push, type Stack } from '../stack.ts';
import type { Table } from './table.ts';

/** One stored change. A room is the sum of its entries since the last `whole` one. */
export interface Entry {
  at: number;
  whole?: Table;
  table?: Partial<Table>;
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
  table: Table;
  game: Game;
  format: Format;
  play: Play | null;
}

export function phaseOf({ table }: Room): Phase {
  if (table.finish) return 'finished';
  return table.start ? 'playing' : 'lobby';
}

/** A room from an entry that describes it whole. */
export function roomFrom(entry: Entry, seq: number, games: Games): Room {
  const table = entry.whole;
  const game = table && games.get(table.game);
  if (!table || !game) throw new Error(`Entry ${seq} does not describe a room of a known game.`);
  const play = table.start && emptyPlay(game, table.options, table.start.nonces.length);
  return {
    seq,
    table,
    game,
    format: game.format(table.options),
    play: play && entry.step ? afterStep(play, entry, entry.step, game, table) : null,
  };
}

export function advance(room: Room, entry: Entry, games: Games): Room {
  if (entry.whole) return roomFrom(entry, room.seq + 1, games);
  const { game, format } = room;
  const table = entry.table ? { ...room.table, ...entry.table } : room.table;
  const play =
    room.play && entry.step ? afterStep(room.play, entry, entry.step, game, table) : room.play;
  return { seq: room.seq + 1, table, game, format, play };
}

function emptyPlay(game: Game, options: unknown, seatCount: number): Play {
  const status = { waitingOn: [], result: null };
  return {
    state: game.setup(options, seatCount),
    status,
    steps: null,
    counter: 0,
    moves: [],
    awaitedSince: [],
  };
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
