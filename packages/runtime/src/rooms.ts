import { randomInt } from 'node:crypto';
import {
  foundingEntry,
  membersOf,
  roomFrom,
  unchanged,
  type Founding,
  type GuestId,
  type Room,
} from '@tumbletile/engine';
import { drawCode, type Refusal } from '@tumbletile/protocol';
import { repeat, type Cancel } from './clock.ts';
import { Committer } from './committer.ts';
import type { RoomDependencies } from './dependencies.ts';
import { roomsAlong } from './entries.ts';
import { LiveRoom } from './live-room.ts';

/** A room with no one in it stays awake this long, which covers a reload. */
const LINGER_MS = 5000;

/** The rooms that are awake on this node. The others wake from the store when asked for. */
export class Rooms {
  readonly awake = new Map<string, LiveRoom>();
  /** Once set, no further command is taken. */
  closing = false;
  readonly #waking = new Map<string, Promise<LiveRoom | null>>();
  readonly #committer: Committer;
  readonly #stopSleeping: Cancel;

  constructor(private readonly venue: RoomDependencies) {
    this.#committer = new Committer(venue);
    this.#stopSleeping = repeat(venue.clock, LINGER_MS, () => this.#putToSleep());
  }

  async create(founding: Founding): Promise<LiveRoom> {
    const { store, clock, randomHex, games } = this.venue;
    const entry = foundingEntry(founding, { now: clock.now(), randomHex });
    const room = roomFrom(entry, 1, games);
    for (;;) {
      const code = drawCode(randomInt);
      if (await store.rooms.create(code, JSON.stringify(entry), membersOf(room.table), entry.at))
        return this.#wake(code, room);
    }
  }

  /** `null` if there is no such room. Its copy may be behind the store until its next job. */
  async open(code: string): Promise<LiveRoom | null> {
    const live = this.awake.get(code);
    if (live) {
      live.lastUsed = this.venue.clock.now();
      return live;
    }
    const waking =
      this.#waking.get(code) ?? this.#read(code).finally(() => this.#waking.delete(code));
    this.#waking.set(code, waking);
    return waking;
  }

  /** A room as the store has it now. */
  async look(code: string): Promise<Room | Refusal | null> {
    const decision = await (await this.open(code))?.act(unchanged);
    if (!decision?.ok) return decision?.code === 'room-not-found' ? null : (decision ?? null);
    return decision.room;
  }

  /** Cuts off a guest that has been deleted, on every node. */
  expel(guest: GuestId, everywhere = true): void {
    for (const live of this.awake.values()) {
      for (const [socket, holder] of live.connections) if (holder === guest) socket.conn.close();
    }
    if (everywhere) this.venue.peers?.tell({ type: 'guest-deleted', guest });
  }

  /** Finishes what is in flight. */
  async close(): Promise<void> {
    this.closing = true;
    this.#stopSleeping();
    for (const live of this.awake.values()) live.close();
    await this.#committer.idle();
  }

  async #read(code: string): Promise<LiveRoom | null> {
    const record = await this.venue.store.rooms.read(code);
    const room = record && roomsAlong(record, null, this.venue.games).at(-1);
    return room ? this.#wake(code, room) : null;
  }

  #wake(code: string, room: Room): LiveRoom {
    const live: LiveRoom =
      this.awake.get(code) ??
      new LiveRoom(code, room, this.venue, this.#committer, () => this.#forget(live));
    this.awake.set(code, live);
    return live;
  }

  #forget(live: LiveRoom): void {
    live.close();
    if (this.awake.get(live.code) === live) this.awake.delete(live.code);
  }

  #putToSleep(): void {
    const drowsy = this.venue.clock.now() - LINGER_MS;
    for (const live of this.awake.values()) {
      if (live.connections.size > 0 || !live.ledger.idle || live.lastUsed > drowsy) continue;
      this.#forget(live);
    }
  }
}
