import { repeat, type Cancel } from '@tumbletile/runtime';
import type { Services } from '@tumbletile/server-kit';
import { queueOf, type Io } from './socket-connection.ts';

const CHECK_EVERY_MS = 2000;

/** Drops each connection whose long queue has not moved between two checks. */
export function dropStalledReaders(io: Io, { clock, limits }: Services): Cancel {
  const { packets, bytes } = limits.backlog;
  let oldest = new Set<unknown>();
  return repeat(clock, CHECK_EVERY_MS, () => {
    const before = oldest;
    oldest = new Set();
    for (const socket of io.sockets.sockets.values()) {
      const queue = queueOf(socket);
      const size = queue.reduce((sum, { data }) => sum + String(data).length, 0);
      if (queue.length <= packets && size <= bytes) continue;
      if (before.has(queue[0])) socket.conn.close(true);
      else oldest.add(queue[0]);
    }
  });
}
