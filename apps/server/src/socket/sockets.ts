import type { Server as HttpServer } from 'node:http';
import { isRefusal } from '@tumbletile/protocol';
import { SocketWriter, UNAVAILABLE, type Io } from '@tumbletile/runtime';
import type { Limits, Services } from '@tumbletile/server-kit';
import { Server } from 'socket.io';
import { takeCommands } from './commands.ts';
import { admit, type Admission } from './handshake.ts';

export function createIo(http: HttpServer, basePath: string, limits: Limits): Io {
  return new Server(http, {
    path: `${basePath}/socket.io`,
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    // These only decide how soon a silent player shows as away. Clients test the link themselves.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 15_000,
  });
}

export function serveSockets(io: Io, services: Services): void {
  // One message can hold a thousand handshakes, which would all pass the limits before any counted.
  const shaking = new WeakSet<object>();

  io.use(async (socket, next) => {
    if (shaking.has(socket.conn)) {
      socket.conn.close();
      return next(new Error('One handshake at a time.'));
    }
    shaking.add(socket.conn);
    const admission = await admit(socket, services).catch((error: unknown) => {
      services.logger.debug({ err: error }, 'A connection could not be checked.');
      return UNAVAILABLE;
    });
    shaking.delete(socket.conn);
    if (isRefusal(admission)) {
      const { code, message } = admission;
      services.metrics?.refused(code);
      return next(Object.assign(new Error(message), { data: { code, message } }));
    }
    socket.data = admission;
    next();
  });

  io.on('connection', (socket) => {
    const admission = socket.data as Admission;
    const outlet = new SocketWriter(socket);
    admission.live.attach(outlet, admission.guest);
    takeCommands(outlet, admission, services);
    socket.on('disconnect', () => admission.live.detach(socket));
  });
}
