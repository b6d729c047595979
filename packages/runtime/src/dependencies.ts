import type { Context, Replay, Room } from '@tumbletile/engine';
import type { ServerMessages } from '@tumbletile/protocol';
import type { RowWrite, Store } from '@tumbletile/store';
import type { Logger } from 'pino';
import type { Server, Socket } from 'socket.io';
import type { Clock } from './clock.ts';
import type { Metrics } from './metrics.ts';
import type { Peers } from './peers.ts';

/** Nothing is assumed of what a client sends. */
interface Unchecked {
  command(...parts: unknown[]): void;
}

export type Io = Server<Unchecked, ServerMessages>;
export type RoomSocket = Socket<Unchecked, ServerMessages>;

export interface MatchEnd {
  code: string;
  room: Room;
  replay: Replay;
  at: number;
}

/** What all the rooms of one node share. */
export interface RoomDependencies extends Omit<Context, 'now' | 'attendance'> {
  /** Tells this node from the others. */
  node: string;
  io: Io;
  store: Store;
  clock: Clock;
  logger: Logger;
  metrics: Metrics | undefined;
  peers: Peers | undefined;
  /** Gives the writes that join a match's last commit. */
  onMatchEnd(end: MatchEnd): RowWrite[];
}
