import type { AnyEvent, Refusal, Result, Strength } from '@tumbletile/protocol';
import type { ZodType } from 'zod';
import type { Random } from './random.ts';

export type Seat = number;

export interface Viewer {
  seats: readonly Seat[];
  host: boolean;
}

export type Status = { waitingOn: Seat[]; result: null } | { waitingOn: []; result: Result };

/**
 * How a game is played. Deciding and evolving are apart, so that a match is stored as its events:
 * those are outcomes, and need neither dice nor a dictionary to be read back.
 */
export interface Rules<Options = unknown, State = unknown, Move = unknown, Event = AnyEvent> {
  id: string;
  /** Rises when the same moves would give another match. */
  version: number;
  setup(options: Options, seatCount: number): State;
  /** What happens before the first move. `chosen` is a deal that replaces the shuffle. */
  open(state: State, random: Random, chosen: string | null): Event[];
  /** What a move brings about. The seat is one that `status` waits on. */
  decide(state: State, seat: Seat, move: Move, random: Random): Event[] | Refusal;
  evolve(state: State, event: Event): State;
  status(state: State): Status;
  /** Adds a seat to a match in progress. */
  admit?(state: State): Event[];
  /** Ends the match as it stands. */
  stop?(state: State): Event[];
}

/** What a game's options ask of the room. */
export interface Format {
  minSeats: number;
  maxSeats: number;
  sharedDevice: boolean;
  /** The host takes no seat and runs the rounds; latecomers join; there is no chat. */
  supervised: boolean;
  turnSeconds: number | null;
  matchSeconds: number | null;
}

/** The rules, and all else that a room needs to host them. */
export interface Game<
  Options = unknown,
  State = unknown,
  Move = unknown,
  Event = AnyEvent,
  View = unknown,
> extends Rules<Options, State, Move, Event> {
  title: string;
  /** The hash of what the rules consult besides the state: a dictionary. */
  dictionary(options: Options): string | null;
  options: ZodType<Options>;
  move: ZodType<Move>;
  /** The options of a quick match. They include a clock. */
  quickOptions: Options;
  format(options: Options): Format;
  view(state: State, viewer: Viewer): View;
  /** Absent in a game with no secrets, where one update serves the whole room. */
  secrets?: {
    options(options: Options, viewer: Viewer): unknown;
    event(state: State, event: Event, viewer: Viewer): AnyEvent | null;
  };
  /** A deal to play in place of a shuffle. `round` counts the matches before this one. */
  choose?(options: Options, round: number, random: Random): string | null;
  /** The move that takes a seat out of the match. Without one, a bot plays on for who leaves. */
  forfeit?: Move;
  /** The move made for a player whose turn has run out. */
  timeoutMove?: Move;
  bot: {
    /** The mean time between its moves, in milliseconds. */
    pace: number;
    /** Sees only what a player in the seat would. Anything slow belongs off the event loop. */
    move(view: View, seat: Seat, options: Options, strength: Strength): Move | Promise<Move>;
  };
}

export type Games = ReadonlyMap<string, Game>;
