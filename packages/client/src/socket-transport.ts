import { reworded } from '@tumbletile/messages';
import type { ClientMessages, Refusal, ServerMessages } from '@tumbletile/protocol';
import { io, type Socket } from 'socket.io-client';
import { readServerAddress } from './server-address.ts';
import type { Transport } from './transport.ts';

export interface SocketOptions {
  /** The server's address, with any base path, and any `user:password@` that its proxy asks for. */
  server: string;
  code: string;
  token: string;
  /** Connects as a TV does: it sees what a spectator sees and counts as no one's presence. */
  screen?: boolean;
}

const CONNECT_TIMEOUT_MS = 8000;

export function socketTransport({ server, code, token, screen }: SocketOptions): Transport {
  const { root, proxyHeaders } = readServerAddress(server);
  const { origin, pathname } = new URL(root);
  let webSocketWorked = false;

  return ({ update, presence, talk, notice, closed }) => {
    // Polling first and then upgrading survives proxies that refuse WebSockets or leave them hanging.
    const socket: Socket<ServerMessages, ClientMessages> = io(origin, {
      path: `${pathname.replace(/\/+$/, '')}/socket.io`,
      query: screen ? { room: code, screen: '1' } : { room: code },
      auth: { token },
      extraHeaders: proxyHeaders,
      forceNew: true,
      // socket.io's own gives up after a refusal, and waits for a dead transport to drain.
      reconnection: false,
      timeout: CONNECT_TIMEOUT_MS,
      // After a sleep, polling may wait on a kept-alive connection that is as dead as the socket.
      // A WebSocket always makes a new one, so it gets one try where it has just worked.
      ...(webSocketWorked && { transports: ['websocket'] }),
    });
    webSocketWorked = false;
    const { engine } = socket.io;
    engine.once('upgrade', () => (webSocketWorked = true));
    socket.once('update', () => (webSocketWorked ||= engine.transport.name === 'websocket'));
    // engine.io pauses polling for an upgrade, and does not resume it if the WebSocket then drops.
    engine.once('upgrading', () => engine.once('upgradeError', () => socket.active && closed()));

    socket.on('update', update).on('presence', presence).on('talk', talk);
    if (notice) socket.on('notice', notice);
    socket.on('disconnect', () => closed());
    socket.on('connect_error', ({ data, message }: Error & { data?: Refusal }) =>
      closed(data && reworded({ ...data, ok: false as const, message })),
    );
    return {
      send: (command, answered) =>
        socket.emit('command', command, (answer) =>
          answered(answer.ok ? answer : reworded(answer)),
        ),
      close: () => socket.off().disconnect(),
    };
  };
}
