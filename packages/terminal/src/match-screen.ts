import type { AnyEvent, RoomState } from '@tumbletile/protocol';
import type { KeyHelp } from './key-help.ts';
import type { Size } from './screen.ts';

/** What a game gives the room's screen, for one match. */
export interface MatchScreen {
  /** Logs what has happened. With `animate` it may take a moment. */
  showEvents(events: readonly AnyEvent[], room: RoomState, animate: boolean): Promise<void>;
  draw(room: RoomState, size: Size): string[];
  /** The keys, line by line, while this seat may move. */
  keys(room: RoomState, seat: number): KeyHelp[][];
  /** What a pipe is told before a line is read from it. */
  prompt(room: RoomState, seat: number): string;
  /** The move that a key or a line stands for. */
  moveOf(pressed: string): unknown;
}

/** The first of this guest's seats that may move now. */
export function seatToMove({ you, waitingOn, phase }: RoomState): number | undefined {
  return phase === 'playing' ? you.seats.find((seat) => waitingOn.includes(seat)) : undefined;
}

/** The names of those who play in this match, without anyone who sat down after it. */
export function playersOf({ seats, result }: RoomState): string[] {
  return seats.slice(0, result?.standings.flat().length).map(({ name }) => name);
}
