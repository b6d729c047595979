import type { PeerMessage, Peers } from '@tumbletile/runtime';
import type { Logger } from 'pino';
import { Server } from 'socket.io';
import { openLink } from './postgres-link.ts';

interface PeerEvents {
  messages(messages: PeerMessage[]): void;
}

/** A busy node gathers its messages for this long, since each sending is a database transaction. */
const GATHER_MS = 10;

/** Reaches the other nodes of a database through socket.io's adapter for PostgreSQL. */
export async function joinPeers(url: string, logger: Logger): Promise<Peers> {
  const { createAdapter } = await import('@socket.io/postgres-adapter');
  const link = await openLink(url);
  const errorHandler = (error: Error): void =>
    logger.debug(`A message between nodes was lost: ${error.message}`);
  // It has no clients. Players are on another server, whose broadcasts so never wait for PostgreSQL.
  const io = new Server<object, object, PeerEvents>({
    adapter: createAdapter(link.pool, { errorHandler }),
  });

  const waiting: PeerMessage[] = [];
  let gathering: NodeJS.Timeout | null = null;
  let closed = false;

  function send(): void {
    gathering = null;
    if (waiting.length === 0) return;
    io.serverSideEmit('messages', waiting.splice(0));
    gathering = setTimeout(send, GATHER_MS);
  }

  return {
    tell(message) {
      if (closed) return;
      waiting.push(message);
      if (!gathering) send();
    },
    listen(hear) {
      io.on('messages', (messages) => messages.forEach(hear));
    },
    async close() {
      closed = true;
      send();
      await io.sockets.adapter.close();
      // The pool drops what still waits for its connection, so the last messages go first.
      await link.pool.query('').catch(errorHandler);
      await link.close();
    },
  };
}
