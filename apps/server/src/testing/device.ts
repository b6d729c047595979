import { once, EventEmitter } from 'node:events';
import type { Answer, AnyEvent, Presence, RoomState, Talk, Update } from '@tumbletile/protocol';
import { io, type Socket } from 'socket.io-client';

/** A bare socket.io client, as an outside program would write it. It keeps all that it is told. */
export class Device<View = unknown> {
  readonly socket: Socket;
  readonly updates: Update[] = [];
  readonly talk: Talk[] = [];
  /** The match so far. */
  events: AnyEvent[] = [];
  room = {} as RoomState<Record<string, unknown>, View>;
  presence: Presence = { away: [], hostAway: false, watchers: [] };
  readonly #news = new EventEmitter().setMaxListeners(0);

  constructor(
    url: string,
    readonly code: string,
    readonly token: string,
    options: Parameters<typeof io>[1] = {},
  ) {
    const { origin, pathname } = new URL(url);
    this.socket = io(origin, {
      path: `${pathname.replace(/\/$/, '')}/socket.io`,
      transports: ['websocket'],
      auth: { token },
      forceNew: true,
      reconnection: false,
      ...options,
      query: { room: code, ...options.query },
    });
    this.socket.on('update', (update: Update) => {
      const { whole, events, ...fields } = update;
      this.updates.push(update);
      this.room = { ...(whole ? {} : this.room), ...fields } as typeof this.room;
      this.events = whole ? events : [...this.events, ...events];
    });
    this.socket.on('presence', (presence: Presence) => (this.presence = presence));
    this.socket.on('talk', (talk: Talk) => this.talk.push(talk));
    for (const name of ['update', 'presence', 'talk', 'disconnect'])
      this.socket.on(name, () => this.#news.emit('news'));
  }

  /** The first of this guest's seats. */
  get seat(): number {
    return this.room.you.seats[0] ?? -1;
  }

  /** Resolves on the first update, or rejects with the `connect_error`. */
  async ready(): Promise<this> {
    await new Promise((resolve, reject) =>
      this.socket.once('update', resolve).once('connect_error', reject),
    );
    return this;
  }

  async until(wanted: (device: this) => unknown): Promise<void> {
    while (!wanted(this)) await once(this.#news, 'news');
  }

  send(command: unknown): Promise<Answer> {
    return this.socket.emitWithAck('command', command) as Promise<Answer>;
  }

  /** Sends a command that has to be accepted. */
  async must(command: unknown): Promise<void> {
    const answer = await this.send(command);
    if (!answer.ok)
      throw new Error(
        `${JSON.stringify(command)} was refused with ${answer.code}: ${answer.message}`,
      );
  }

  /** The command for a seat's next move. */
  moveCommand(move: unknown, seat = this.seat): Record<string, unknown> {
    return { type: 'move', match: this.room.match, seat, n: this.room.moves[seat], move };
  }

  move(move: unknown, seat = this.seat): Promise<Answer> {
    return this.send(this.moveCommand(move, seat));
  }

  /** Resolves once all that the server had to tell this device has arrived. */
  async settle(): Promise<void> {
    await this.must({ type: 'sync', seq: this.room.seq });
  }

  close(): void {
    this.socket.disconnect();
  }
}
