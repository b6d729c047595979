import type { Writable } from 'node:stream';
import type { GuestId } from '@tumbletile/engine';
import type { ServerMessages } from '@tumbletile/protocol';
import type { Connection, Message } from '@tumbletile/runtime';
import type { Server, Socket } from 'socket.io';
import { frameOf } from './frames.ts';

/** Nothing is assumed of what a client sends. */
interface Unchecked {
  command(...parts: unknown[]): void;
}

export type Io = Server<Unchecked, ServerMessages>;
export type RoomSocket = Socket<Unchecked, ServerMessages>;

/** The parts of an engine.io socket that its types keep private. Its version is pinned for them. */
interface EngineSocket {
  readyState: string;
  /** What waits for the transport, which takes one batch at a time. It has no bound. */
  writeBuffer: { data?: unknown }[];
  transport: { writable: boolean; socket?: { _socket?: Writable } };
}

/** A message as socket.io's packet and as a WebSocket frame, made once however many get it. */
interface Encoded {
  packet: string;
  frame?: Buffer;
}

/**
 * A socket.io socket as a room sees it. Where a WebSocket has nothing waiting, frames go straight
 * to it: docs/performance.md has what that saves. All else joins engine.io's queue.
 */
export class SocketConnection implements Connection {
  /** Commands that are yet to be answered. */
  unanswered = 0;

  constructor(
    readonly socket: RoomSocket,
    readonly guest: GuestId,
    readonly screen: boolean,
    readonly managed: boolean,
    readonly givenName?: string,
  ) {
    // socket.io sends its own packets through this, answers among them. All of ours are text.
    socket.conn.write = (packet) => (this.#write({ packet: packet as string }), socket.conn);
  }

  send(message: Message): void {
    message.encoded ??= { packet: `2["${message.name}",${JSON.stringify(message.body)}]` };
    this.#write(message.encoded as Encoded);
  }

  /** Closing the transport, and not the socket, leaves a client free to try again. */
  close(): void {
    this.socket.conn.close();
  }

  #write(encoded: Encoded): void {
    const stream = this.#idleStream();
    if (!stream) return void this.socket.conn.send(encoded.packet);
    // A mover's update and answer then share one system call.
    if (this.unanswered > 0 && !stream.writableCorked) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    stream.write((encoded.frame ??= frameOf(encoded.packet)));
  }

  /** The stream under a WebSocket, if a frame written to it now would overtake nothing. */
  #idleStream(): Writable | null {
    const { readyState, writeBuffer, transport } = this.socket.conn as unknown as EngineSocket;
    const stream = transport.socket?._socket;
    const idle = readyState === 'open' && transport.writable && writeBuffer.length === 0;
    if (!idle || !stream?.writable) return null;
    return stream.writableLength === 0 || stream.writableCorked ? stream : null;
  }
}

export function queueOf(socket: RoomSocket): EngineSocket['writeBuffer'] {
  return (socket.conn as unknown as EngineSocket).writeBuffer;
}
