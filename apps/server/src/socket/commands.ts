import type { Answer, Refusal } from '@tumbletile/protocol';
import { UNAVAILABLE } from '@tumbletile/runtime';
import type { Services } from '@tumbletile/server-kit';
import { refuse } from '../messages/index.ts';
import type { Admission } from './handshake.ts';
import type { SocketConnection } from './socket-connection.ts';
import type { Usage } from './usage.ts';

const TOO_FAST = refuse('rate-limited', 'server.too-fast');
const TOO_MANY_WAITING = refuse('rate-limited', 'server.too-many-waiting');
const STORED_TOO_MUCH = refuse('rate-limited', 'server.stored-too-much');
/** Even the shortest message costs about as much as reading this many bytes. */
const LEAST_MESSAGE_BYTES = 100;

/** Passes one connection's commands to its room, within the limits, until it closes. */
export function takeCommands(
  connection: SocketConnection,
  { live, guest, address }: Admission,
  usage: Usage,
  { limits, metrics, rooms }: Services,
): void {
  const { socket } = connection;
  const own = usage.connected(guest, live);
  let excess = 0;

  function whyNot(): Refusal | null {
    if (!usage.commands.take(socket.id)) {
      // Even refusing costs something, so a connection that will not slow down is closed.
      if (++excess > 5 * (limits.commands?.burst ?? 0)) connection.close();
      return TOO_FAST;
    }
    if (own.unanswered > (limits.perGuest?.unanswered ?? Infinity)) return TOO_MANY_WAITING;
    if (!usage.storedBytes.take(address, 0)) return STORED_TOO_MUCH;
    return rooms.closing ? UNAVAILABLE : null;
  }

  // Every message is counted, whether or not it turns out to be a command.
  function count({ length }: string | Buffer): void {
    if (!usage.receivedBytes.take(guest, Math.max(length, LEAST_MESSAGE_BYTES)))
      socket.conn.close(true);
  }

  socket.conn.on('message', count);
  socket.on('disconnect', () => {
    socket.conn.off('message', count);
    usage.disconnected(guest, live);
  });
  socket.on('command', (input, ...rest) => {
    const callback = rest.length > 0 ? rest.at(-1) : input;
    const began = performance.now();
    const reply = (answer: Answer, stored?: number): void => {
      own.unanswered--;
      connection.unanswered--;
      usage.release(guest);
      if (stored) usage.storedBytes.charge(address, stored);
      if (!answer.ok) metrics?.refused(answer.code);
      metrics?.answered((performance.now() - began) / 1000);
      if (typeof callback === 'function') callback(answer);
    };
    own.unanswered++;
    connection.unanswered++;
    const refusal = whyNot();
    if (refusal) reply(refusal);
    else live.receive(connection, input, reply);
  });
}
