import type { Writable } from 'node:stream';
import type { Update } from '@tumbletile/protocol';
import type { RoomSocket } from '../rooms/venue.ts';

/** The parts of an engine.io connection that its types keep private. */
interface Innards {
  readyState: string;
  /** What waits for the transport, which takes one batch at a time. It has no bound. */
  writeBuffer: unknown[];
  transport: { writable: boolean; socket?: { _socket?: Writable } };
}

function innardsOf(socket: RoomSocket): Innards {
  return socket.conn as unknown as Innards;
}

export function queueOf(socket: RoomSocket): unknown[] {
  return innardsOf(socket).writeBuffer;
}

/** The stream under a WebSocket, if a frame written to it now would overtake nothing. */
function clearStream(socket: RoomSocket): Writable | null {
  const { readyState, writeBuffer, transport } = innardsOf(socket);
  const stream = transport.socket?._socket;
  const idle = readyState === 'open' && transport.writable && writeBuffer.length === 0;
  return idle && stream?.writable && !stream.writableNeedDrain ? stream : null;
}

const FINAL_TEXT_FRAME = 0x81;
const TWO_BYTE_LENGTH = 126;

/** The WebSocket frame that socket.io would send, or `null` for one too long for a short header. */
function frameOf(update: Update): Buffer | null {
  const text = `42["update",${JSON.stringify(update)}]`;
  const length = Buffer.byteLength(text);
  if (length > 0xffff) return null;
  const header = length < TWO_BYTE_LENGTH ? 2 : 4;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = Math.min(length, TWO_BYTE_LENGTH);
  if (header === 4) frame.writeUInt16BE(length, 2);
  frame.write(text, header);
  return frame;
}

/**
 * An update on its way out, encoded at most once. Where a WebSocket has nothing waiting, the frame
 * goes straight to it: docs/performance.md has what that saves. All else goes through socket.io.
 */
export class Parcel {
  #frame: Buffer | null | undefined;

  constructor(private readonly update: Update) {}

  /** With `answerFollows`, it shares one system call with what is sent next in this tick. */
  sendTo(socket: RoomSocket, answerFollows = false): void {
    const stream = clearStream(socket);
    const frame = stream && (this.#frame ??= frameOf(this.update));
    if (!stream || !frame) return void socket.emit('update', this.update);
    if (answerFollows) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    stream.write(frame);
  }
}
