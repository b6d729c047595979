import {
  refuse,
  type ClientMessages,
  type Refusal,
  type ServerMessages,
} from '@tumbletile/protocol';
import { io, type Socket } from 'socket.io-client';
import type { After } from './timers.ts';

export type RoomSocket = Socket<ServerMessages, ClientMessages>;

export interface LinkOptions {
  /** The server's address, with any base path. */
  server: string;
  code: string;
  token: string;
  /** Connects as a TV does: it sees what a spectator sees and counts as no one's presence. */
  screen?: boolean;
}

export interface LinkHandlers {
  /** Listens on each new socket. */
  opened(socket: RoomSocket): void;
  lost(): void;
  /** The link tries again. */
  turnedAway(refusal: Refusal): void;
  refused(refusal: Refusal): void;
}

const FINAL = ['unauthorized', 'room-not-found'];
const CONNECT_TIMEOUT_MS = 8000;
const RETRY_MS = { first: 200, longest: 2000 };

/**
 * Keeps one socket to a room open. It does its own reconnecting, since socket.io gives up after a
 * refusal, and would wait for a dead transport to drain before it opened another.
 */
export class Link {
  #socket: RoomSocket | null = null;
  #failures = 0;
  /** The last socket heard from the server over a WebSocket. */
  #upgraded = false;
  #cancelRetry = (): void => undefined;

  constructor(
    private readonly options: LinkOptions,
    private readonly handlers: LinkHandlers,
    private readonly after: After,
  ) {}

  get socket(): RoomSocket | null {
    return this.#socket?.connected ? this.#socket : null;
  }

  /** Opens a new socket at once, in place of any there is. */
  open(): void {
    this.close();
    const { server, code, token, screen } = this.options;
    const { origin, pathname } = new URL(server);
    // Polling first and then upgrading survives proxies that refuse WebSockets or leave them hanging.
    const socket: RoomSocket = io(origin, {
      path: `${pathname.replace(/\/+$/, '')}/socket.io`,
      query: screen ? { room: code, screen: '1' } : { room: code },
      auth: { token },
      forceNew: true,
      reconnection: false,
      timeout: CONNECT_TIMEOUT_MS,
      // After a sleep, polling may wait on a kept-alive connection that is as dead as the socket.
      // A WebSocket always makes a new one, so it gets one try where it has just worked.
      ...(this.#upgraded && { transports: ['websocket'] }),
    });
    this.#upgraded = false;
    const { engine } = socket.io;
    engine.once('upgrade', () => (this.#upgraded = true));
    // engine.io pauses polling for an upgrade, and does not resume it if the WebSocket then drops.
    engine.once('upgrading', () => {
      engine.once('upgradeError', () => {
        if (this.#socket === socket) this.#retry();
      });
    });
    this.#socket = socket;
    this.#cancelRetry = this.after(2 * CONNECT_TIMEOUT_MS, () => this.#retry());
    socket.once('update', () => {
      this.#failures = 0;
      this.#upgraded ||= engine.transport.name === 'websocket';
      this.#cancelRetry();
    });
    socket.on('disconnect', () => this.#retry());
    socket.on('connect_error', (error: Error & { data?: Refusal }) => {
      const refusal = error.data && refuse(error.data.code, error.message);
      if (refusal && FINAL.includes(refusal.code)) {
        this.close();
        return this.handlers.refused(refusal);
      }
      this.#retry();
      if (refusal) this.handlers.turnedAway(refusal);
    });
    this.handlers.opened(socket);
  }

  close(): void {
    this.#cancelRetry();
    this.#socket?.off().disconnect();
    this.#socket = null;
  }

  #retry(): void {
    this.close();
    const wait = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
    // The spread keeps a restarted server from meeting all of its players in the same instant.
    this.#cancelRetry = this.after(wait * (0.5 + Math.random() / 2), () => this.open());
    this.handlers.lost();
  }
}
