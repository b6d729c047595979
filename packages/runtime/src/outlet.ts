import type { Writable } from 'node:stream';
import type { Update } from '@tumbletile/protocol';
import type { RoomSocket } from './dependencies.ts';
import { frameOf } from './frames.ts';

/** An engine.io connection, with the parts that its types keep private. */
interface Connection {
  readyState: string;
  /** What waits for the transport, which takes one batch at a time. It has no bound. */
  writeBuffer: unknown[];
  transport: { writable: boolean; socket?: { _socket?: Writable } };
  /** socket.io sends every packet through `write`. `send` is the same under another name. */
  write(packet: string): void;
  send(packet: string): void;
}

function connectionOf(socket: RoomSocket): Connection {
  return socket.conn as unknown as Connection;
}

export function queueOf(socket: RoomSocket): unknown[] {
  return connectionOf(socket).writeBuffer;
}

/** One of socket.io's packets on its way out, framed at most once however many get it. */
export class EncodedPacket {
  #frame: Buffer | null = null;

  constructor(readonly packet: string) {}

  static of(update: Update): EncodedPacket {
    return new EncodedPacket(`2["update",${JSON.stringify(update)}]`);
  }

  get frame(): Buffer {
    return (this.#frame ??= frameOf(this.packet));
  }
}

/**
 * The way out of one connection, for all that it is sent. Where a WebSocket has nothing waiting,
 * frames go straight to it: docs/performance.md has what that saves. All else joins engine.io's queue.
 */
export class SocketWriter {
  readonly #connection: Connection;
  #held: EncodedPacket[] | null = null;

  constructor(readonly socket: RoomSocket) {
    this.#connection = connectionOf(socket);
    this.#connection.write = (packet) => this.send(new EncodedPacket(packet));
  }

  send(parcel: EncodedPacket): void {
    if (this.#held) return void this.#held.push(parcel);
    const stream = this.#clearStream();
    if (stream) stream.write(parcel.frame);
    else this.#connection.send(parcel.packet);
  }

  /** What is sent from now until `release` shares one system call. */
  hold(): void {
    this.#held ??= [];
  }

  release(): void {
    const parcels = this.#held ?? [];
    this.#held = null;
    const stream = parcels.length > 1 && this.#clearStream();
    if (stream) stream.write(Buffer.concat(parcels.map(({ frame }) => frame)));
    else for (const parcel of parcels) this.send(parcel);
  }

  /** The stream under a WebSocket, if a frame written to it now would overtake nothing. */
  #clearStream(): Writable | null {
    const { readyState, writeBuffer, transport } = this.#connection;
    const stream = transport.socket?._socket;
    const idle = readyState === 'open' && transport.writable && writeBuffer.length === 0;
    return idle && stream?.writable && stream.writableLength === 0 ? stream : null;
  }
}
