import { queueOf, repeat, type Cancel, type Io } from '@tumbletile/runtime';
import type { Services } from '@tumbletile/server-kit';

const CHECK_EVERY_MS = 2000;

/** Drops each connection whose long queue has not moved between two checks. */
export function dropStalledReaders(io: Io, { clock, limits }: Services): Cancel {
  let oldest = new Set<unknown>();
  return repeat(clock, CHECK_EVERY_MS, () => {
    const before = oldest;
    oldest = new Set();
    for (const socket of io.sockets.sockets.values()) {
      const queue = queueOf(socket);
      if (queue.length <= limits.backlog) continue;
      if (before.has(queue[0])) socket.conn.close(true);
      else oldest.add(queue[0]);
    }
  });
}
