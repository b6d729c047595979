import type { MarkFields } from './format-1.ts';

export type Phase = 'lobby' | 'playing' | 'finished';

export const STRENGTHS = ['easy', 'medium', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

export interface SeatView {
  /** Stays with the player for as long as the room lives, though seat numbers shift between matches. */
  player: number;
  /** Unlike every other name in the room. */
  name: string;
  /** Set while a bot makes this seat's moves. */
  bot: Strength | null;
  /** The bot plays for someone who is away, and who gets the seat back on returning. */
  standIn: boolean;
  /** Its player has left for good, or was removed. The seat goes when the match does. */
  left: boolean;
  /** Set, beside `left`, when it was the host's doing. In a supervised room the name may be empty. */
  removed?: true;
  /** Has asked for the rematch. */
  ready: boolean;
  wins: number;
}

/** A countdown. It is relative, so the device's own clock does not matter. */
export interface Countdown {
  kind: 'turn' | 'match' | 'last-call' | 'start';
  seconds: number;
  /** As the update was sent. */
  msLeft: number;
}

export interface Result {
  /** Seats by place, best first. Those in one group share the place. */
  standings: number[][];
  /** By seat, in a game that keeps score. */
  scores: number[] | null;
}

/** Says where a chosen deal came from. Only the feature that chose it knows its other fields. */
export interface DealLabel {
  kind: string;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Programs read these after testing `kind`.
  [detail: string]: any;
}

/** A player who has no seat for now: the game allows one to a device, or the table is full. */
export interface BenchedPlayer {
  player: number;
  name: string;
  mine: boolean;
}

export interface Settings {
  /** No one new may sit. */
  locked: boolean;
  chat: boolean;
  /** It is played over days. */
  leisurely: boolean;
  /** A quick-match table. */
  public: boolean;
  /** The host takes no seat, and starts and stops every match. */
  supervised: boolean;
  minSeats: number;
  maxSeats: number;
  /** One guest may hold several seats. */
  sharedDevice: boolean;
  /** A seat that is given up in mid-match drops out. Otherwise a bot plays it to the end. */
  forfeits: boolean;
}

/** Everything that one connection knows of its room. */
export interface RoomState<Options = unknown, View = unknown> extends MarkFields {
  seq: number;
  game: string;
  options: Options;
  phase: Phase;
  match: number;
  /** After a match, newcomers are added at the end: they have no part in `view` or `result`. */
  seats: SeatView[];
  benched: BenchedPlayer[];
  /** The seats of the host, who may have none. */
  hostSeats: number[];
  you: { seats: number[]; host: boolean };
  settings: Settings;
  moves: number[];
  waitingOn: number[];
  clock: Countdown | null;
  /** In a leisurely room: for how long after this update no one may be hurried or handed to a bot. */
  graceMs?: number;
  commitment: string;
  secret: string | null;
  nextCommitment: string | null;
  /** `null` when chance alone decides. */
  deal: DealLabel | null;
  /** From the start of a match with a chosen deal: SHA-256 of the secret and then the deal. */
  dealCommitment: string | null;
  /** What features have noted about this match. */
  marks: string[];
  view: View | null;
  result: Result | null;
  /** Once the match has finished: the id of its lasting replay, for those who may open it. */
  replay: string | null;
}

/** The room's own event. It comes before those of the move that the server made for the seat. */
export interface TimedOut {
  type: 'timed-out';
  seat: number;
}

export interface AnyEvent {
  type: string;
}

export type WholeUpdate = RoomState & { whole: true; events: AnyEvent[] };
export type PartUpdate = Partial<RoomState> & {
  whole?: undefined;
  seq: number;
  events: AnyEvent[];
};
export type Update = WholeUpdate | PartUpdate;
