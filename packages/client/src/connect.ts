import type { AnyEvent } from '@tumbletile/protocol';
import { RoomConnection } from './connection.ts';
import { socketTransport, type SocketOptions } from './socket-transport.ts';
import type { After } from './timers.ts';

export interface ConnectOptions extends SocketOptions {
  after?: After;
}

/** Connects to a room on a server. */
export function connect<Options = unknown, View = unknown, Event = AnyEvent>(
  options: ConnectOptions,
): RoomConnection<Options, View, Event> {
  return new RoomConnection(socketTransport(options), options.after);
}
