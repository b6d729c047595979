import type { GuestId } from '@tumbletile/engine';
import { RateLimiter, type LiveRoom } from '@tumbletile/runtime';
import type { Services } from '@tumbletile/server-kit';

export interface GuestUsage {
  /** The room of each of the guest's connections. */
  rooms: LiveRoom[];
  unanswered: number;
}

/** What each connection, guest and address is using of this node's sockets. */
export class Usage {
  /** By connection. */
  readonly commands: RateLimiter;
  /** By guest. */
  readonly receivedBytes: RateLimiter;
  /** By guest. */
  readonly connecting: RateLimiter;
  /** By address. */
  readonly storedBytes: RateLimiter;
  readonly #guests = new Map<GuestId, GuestUsage>();

  constructor({ limits, clock }: Services) {
    this.commands = new RateLimiter(limits.commands, clock);
    this.receivedBytes = new RateLimiter(limits.receivedBytes, clock);
    this.connecting = new RateLimiter(limits.connecting, clock);
    this.storedBytes = new RateLimiter(limits.storedBytes, clock);
  }

  roomsOf(guest: GuestId): readonly LiveRoom[] {
    return this.#guests.get(guest)?.rooms ?? [];
  }

  connected(guest: GuestId, live: LiveRoom): GuestUsage {
    const usage = this.#guests.get(guest) ?? { rooms: [], unanswered: 0 };
    this.#guests.set(guest, usage);
    usage.rooms.push(live);
    return usage;
  }

  disconnected(guest: GuestId, live: LiveRoom): void {
    const rooms = this.#guests.get(guest)?.rooms ?? [];
    rooms.splice(rooms.indexOf(live), 1);
    this.release(guest);
  }

  /** Unanswered commands count even after their connection has closed. */
  release(guest: GuestId): void {
    const usage = this.#guests.get(guest);
    if (usage?.rooms.length === 0 && usage.unanswered === 0) this.#guests.delete(guest);
  }
}
