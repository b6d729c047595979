import type { Server as HttpServer } from 'node:http';
import { isRefusal } from '@tumbletile/protocol';
import { TimeSlices, UNAVAILABLE } from '@tumbletile/runtime';
import type { Limits, Services } from '@tumbletile/server-kit';
import { Server } from 'socket.io';
import { WebSocketServer, type ServerOptions } from 'ws';
import { takeCommands } from './commands.ts';
import { admit, whyAtCapacity, type Admission } from './handshake.ts';
import { SocketConnection, type Io } from './socket-connection.ts';
import { Usage } from './usage.ts';

/** Reads one message of a connection in each turn of the event loop, so a burst delays no other. */
class TurnTakingServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, allowSynchronousEvents: false });
  }
}

export function createIo(http: HttpServer, basePath: string, limits: Limits): Io {
  return new Server(http, {
    path: `${basePath}/socket.io`,
    serveClient: false,
    wsEngine: TurnTakingServer,
    maxHttpBufferSize: limits.messageBytes,
    // These only decide how soon a silent player shows as away. Clients test the link themselves.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 15_000,
  });
}

export function serveSockets(io: Io, services: Services): void {
  const usage = new Usage(services);
  const slices = new TimeSlices(setImmediate);
  // One message can hold many handshakes, which would all pass the limits before the first was counted.
  const inHandshake = new WeakSet<object>();

  io.use(async (socket, next) => {
    if (inHandshake.has(socket.conn)) {
      socket.conn.close();
      return next(new Error('One handshake at a time.'));
    }
    inHandshake.add(socket.conn);
    await slices.wait();
    const admission = await admit(socket, services).catch((error: unknown) => {
      services.logger.debug({ err: error }, 'A connection could not be checked.');
      return UNAVAILABLE;
    });
    inHandshake.delete(socket.conn);
    const refusal = isRefusal(admission)
      ? admission
      : whyAtCapacity(admission, io.sockets.sockets.size, usage, services);
    socket.data = admission;
    if (!refusal) return next();
    const { ok: _ok, ...data } = refusal;
    services.metrics?.refused(data.code);
    next(Object.assign(new Error(data.message), { data }));
  });

  io.on('connection', (socket) => {
    const admission = socket.data as Admission;
    const { live, guest, managed, givenName } = admission;
    const screen = Boolean(socket.handshake.query.screen);
    const connection = new SocketConnection(socket, guest, screen, managed, givenName);
    takeCommands(connection, admission, usage, services);
    socket.on('disconnect', () => live.detach(connection));
    live.attach(connection);
    const notice = services.operator.notice.current;
    if (notice) socket.emit('notice', { text: notice.text });
  });
}
