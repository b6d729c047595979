import type { Context, Replay, Room } from '@tumbletile/engine';
import type { RoomLog, RowWrite } from '@tumbletile/store/room-log';
import type { Clock } from './clock.ts';
import type { Peers } from './peers.ts';
import type { Rate } from './rate-limiter.ts';

export interface MatchEnd {
  code: string;
  room: Room;
  replay: Replay;
  at: number;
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
  clock: Clock;
  /** Runs a task once the event loop has taken in whatever input is waiting. */
  defer(task: () => void): void;
  logger: Record<'debug' | 'info' | 'warn' | 'error', Log>;
  /** Gives the writes that join a match's last commit. */
  onMatchEnd?(end: MatchEnd): RowWrite[];
  /** How fast one guest may talk in one room. */
  talkRate?: Rate | null;
  metrics?: RoomMetrics;
  /** The other nodes on the same log. */
  peers?: Peers;
}
