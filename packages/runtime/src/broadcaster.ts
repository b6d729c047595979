import { partUpdate, viewerOf, wholeUpdate, type Room, type Viewer } from '@tumbletile/engine';
import type { Update } from '@tumbletile/protocol';
import type { Clock } from './clock.ts';
import type { Connection, Message } from './connection.ts';
import type { Steps } from './time-slices.ts';

interface Subscriber {
  connection: Connection;
  viewer: Viewer;
  /** The room as this connection last heard of it. */
  seen: Room;
}

/**
 * With more seats than this, others' secret moves reach a connection a few at a time. Each move
 * would otherwise need an update of its own for every seat.
 */
const FEW_SEATS = 4;

function keyOf({ seats, host }: Viewer): string {
  return `${seats.join()} ${host}`;
}

/** Tells each connection to one room what it may see, in order. */
export class Broadcaster {
  readonly #subscribers = new Map<Connection, Subscriber>();
  /**
   * Updates by viewer, so that all spectators share one copy. It is made afresh for each batch: what
   * a long-lived map holds, even briefly, is kept by V8 until it collects the whole heap.
   */
  #cache: Map<string, Message> | null = null;

  constructor(
    private room: Room,
    private readonly clock: Clock,
    /** Asks for `sendChanges` to be called a little later. */
    private readonly postponed: () => void,
  ) {}

  add(connection: Connection): void {
    const subscriber = { connection, viewer: this.#viewerOf(connection), seen: this.room };
    this.#subscribers.set(connection, subscriber);
    this.#sendWhole(subscriber);
  }

  remove(connection: Connection): void {
    this.#subscribers.delete(connection);
  }

  sendWhole(connection: Connection): void {
    const subscriber = this.#subscribers.get(connection);
    if (subscriber) this.#sendWhole(subscriber);
  }

  *sendToAll(message: Message): Steps {
    for (const connection of this.#subscribers.keys()) yield connection.send(message);
  }

  *publish(room: Room, follows: boolean): Steps {
    const before = this.room;
    this.room = room;
    this.clearCache();
    const newMatch = room.table.match !== before.table.match || !room.play !== !before.play;
    if (!follows || newMatch) {
      for (const subscriber of this.#subscribers.values()) yield this.#sendWhole(subscriber);
    } else if (
      room.table !== before.table ||
      !room.game.secrets ||
      room.table.seats.length <= FEW_SEATS
    ) {
      yield* this.sendChanges();
    } else {
      const step = room.play?.steps?.top;
      for (const subscriber of this.#subscribers.values())
        if (step?.type === 'move' && subscriber.viewer.seats.includes(step.seat))
          yield this.#sendChanges(subscriber);
      this.postponed();
    }
  }

  *sendChanges(): Steps {
    for (const subscriber of this.#subscribers.values()) yield this.#sendChanges(subscriber);
  }

  /** A cached update goes stale, as it holds the time left on a clock. */
  clearCache(): void {
    this.#cache = null;
  }

  #sendChanges(subscriber: Subscriber): void {
    const { room } = this;
    const { seen, viewer: before } = subscriber;
    if (seen === room) return;
    const sameTable = seen.table === room.table;
    const viewer = sameTable ? before : this.#viewerOf(subscriber.connection);
    // Whoever takes over a seat in mid-match needs its past as well.
    if (room.play && viewer.seats.length > before.seats.length) return this.#sendWhole(subscriber);
    const who = sameTable && !room.game.secrets ? 'all' : `${keyOf(before)} ${keyOf(viewer)}`;
    this.#send(subscriber, viewer, `${seen.seq} ${who}`, (now) =>
      partUpdate(seen, room, before, viewer, now),
    );
  }

  #sendWhole(subscriber: Subscriber): void {
    const viewer = this.#viewerOf(subscriber.connection);
    this.#send(subscriber, viewer, `whole ${keyOf(viewer)}`, (now) =>
      wholeUpdate(this.room, viewer, now),
    );
  }

  #send(subscriber: Subscriber, viewer: Viewer, key: string, make: (now: number) => Update): void {
    this.#cache ??= new Map();
    const message = this.#cache.get(key) ?? { name: 'update', body: make(this.clock.now()) };
    this.#cache.set(key, message);
    subscriber.viewer = viewer;
    subscriber.seen = this.room;
    subscriber.connection.send(message);
  }

  #viewerOf({ guest, screen }: Connection): Viewer {
    return viewerOf(this.room, screen ? null : guest);
  }
}
