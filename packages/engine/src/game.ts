import type { AnyEvent, DealLabel, Refusal, Result, Strength } from '@tumbletile/protocol';
import type { ZodType } from 'zod';
import type { Random } from './random.ts';

export type Seat = number;

export interface Viewer {
  seats: readonly Seat[];
  host: boolean;
  /** It is the game's own bot that is looking, and no connection. */
  bot?: boolean;
}

export type Status = { waitingOn: Seat[]; result: null } | { waitingOn: []; result: Result };

/**
 * How a game is played. `decide` and `evolve` are separate, so that a match is stored as its events:
 * those are outcomes, which can be read back without chance or anything outside the state.
 */
export interface Rules<Options = unknown, State = unknown, Move = unknown, Event = AnyEvent> {
  id: string;
  /** Rises when the same moves would give another match. The old rules then go in `earlier`. */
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
  /** One guest may hold several seats. */
  sharedDevice: boolean;
  /** The host takes no seat, starts and stops every match, and alone renames players. */
  supervised: boolean;
  /** Someone may sit in mid-match. The rules need `admit`. */
  lateJoin: boolean;
  chat: boolean;
  /** Offensive names are refused. */
  screenNames: boolean;
  /** Only the host may open a replay. */
  privateReplays: boolean;
  turnSeconds: number | null;
  matchSeconds: number | null;
}

export const DEFAULT_FORMAT: Format = {
  minSeats: 2,
  maxSeats: 4,
  sharedDevice: false,
  supervised: false,
  lateJoin: false,
  chat: true,
  screenNames: false,
  privateReplays: false,
  turnSeconds: null,
  matchSeconds: null,
};

/** An opening that was chosen, and not left to chance. */
export interface ChosenDeal {
  label: DealLabel;
  /** What `open` is given. */
  content: string;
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
  /** The hash of whatever the rules consult besides the state. */
  fingerprint?(options: Options): string;
  /** Editions with another `version` or fingerprint, newest first, for the matches begun under them. */
  readonly earlier?: readonly Game[];
  options: ZodType<Options>;
  move: ZodType<Move>;
  /** What the content of a chosen deal may be. */
  deal?: ZodType<string>;
  /** The options of a quick match. They include a clock. */
  quickOptions: Options;
  format(options: Options): Format;
  /** `round` counts the matches before this one. */
  view(state: State, viewer: Viewer, round?: number): View;
  /** Absent in a game with no secrets, where one update serves the whole room. */
  secrets?: {
    options(options: Options, viewer: Viewer): unknown;
    event(state: State, event: Event, viewer: Viewer): AnyEvent | null;
  };
  /** A deal to play in place of a shuffle. */
  choose?(options: Options, round: number, random: Random): ChosenDeal | null;
  /** The move that takes a seat out of the match. Without one, a bot plays on for who leaves. */
  forfeit?: Move;
  /** The move made for a player whose turn has run out. */
  timeoutMove?: Move;
  bot: {
    /** The mean time between its moves, in milliseconds. */
    pace: number;
    /**
     * Sees only what a player in the seat would. Anything slow belongs off the event loop, where
     * `host` tells whose room is asking, so that the time can be shared fairly.
     */
    move(
      view: View,
      seat: Seat,
      options: Options,
      strength: Strength,
      host?: string,
    ): Move | Promise<Move>;
  };
}

export type Games = ReadonlyMap<string, Game>;
