import type { Context, GuestId, Replay, Room } from '@tumbletile/engine';
import type { ChatLog, RoomLog, RowWrite } from '@tumbletile/store/room-log';
import type { Clock } from './clock.ts';
import type { Peers } from './peers.ts';
import type { Rate } from './rate-limiter.ts';

export interface MatchEnd {
  code: string;
  room: Room;
  replay: Replay;
  at: number;
}

/** One or more entries that this node has stored. Of several nodes, only one is told. */
export interface RoomChange {
  code: string;
  before: Room;
  room: Room;
  presence: { isLooking(guest: GuestId): boolean };
}

export interface RoomMetrics {
  moved(game: string): void;
  committed(seconds: number): void;
}

interface Log {
  (message: string): void;
  (details: { err: unknown }, message: string): void;
}

/** All that the rooms of one node need from outside. */
export interface RoomDependencies extends Omit<Context, 'now' | 'presence'> {
  log: RoomLog;
  /** Without it, a leisurely room's chat is not kept. */
  chatLog?: ChatLog;
  clock: Clock;
  /** Runs a task once the event loop has taken in whatever input is waiting. */
  defer(task: () => void): void;
  logger: Record<'debug' | 'info' | 'warn' | 'error', Log>;
  /** Gives the writes that join a match's last commit. */
  onMatchEnd?(end: MatchEnd): RowWrite[];
  /** Called once a change has been answered. It must be quick, and must not throw. */
  onChange?(change: RoomChange): void;
  /** How fast one guest may talk in one room. */
  talkRate?: Rate | null;
  metrics?: RoomMetrics;
  /** The other nodes on the same log. */
  peers?: Pick<Peers, 'tell'>;
}
