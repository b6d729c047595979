import { firstEntry, handleCommand, membersOf, roomFrom, UnknownRules } from '@tumbletile/engine';
import type { Deal, GuestId, NewRoom, Room } from '@tumbletile/engine';
import { drawCode, isRefusal, type Refusal } from '@tumbletile/protocol';
import pLimit from 'p-limit';
import { repeat, type Cancel } from './clock.ts';
import { Committer } from './committer.ts';
import type { RoomDependencies } from './dependencies.ts';
import { Downtime } from './downtime.ts';
import { roomOfRecord } from './log-entries.ts';
import { LiveRoom } from './live-room.ts';
import { RateLimiter } from './rate-limiter.ts';
import { unknownRules } from './refusals.ts';
import type { Shared } from './shared.ts';
import { TimeSlices } from './time-slices.ts';
import { movesIn, WHOLE_UPDATE_RATE } from './whole-updates.ts';

/** A room with no one in it stays awake this long, which covers a reload. */
const LINGER_MS = 5000;
/** Long matches with no one in them are put to sleep early, beyond this many moves in all. */
const LINGERING_MOVES = 150_000;
const LONG_MATCH_MOVES = 500;
const WAKING_AT_ONCE = 4;

/** The rooms that are awake (in memory) on this node. Others are read from the store on demand. */
export class Rooms {
  readonly awake = new Map<string, LiveRoom>();
  /** Once set, no further command is to be taken. */
  closing = false;
  readonly #waking = new Map<string, Promise<LiveRoom | null>>();
  readonly #limitWaking = pLimit(WAKING_AT_ONCE);
  readonly #reads: TimeSlices;
  readonly #shared: Shared;
  readonly #stopSleeping: Cancel;

  constructor(dependencies: RoomDependencies) {
    const { clock, defer, randomHex, talkRate } = dependencies;
    const downtime = new Downtime(dependencies, () => this.awake.forEach((live) => live.recover()));
    this.#shared = {
      ...dependencies,
      node: randomHex(6),
      downtime,
      committer: new Committer(dependencies, downtime),
      slices: new TimeSlices(defer),
      talkLimiter: new RateLimiter(talkRate, clock),
      wholeUpdateLimiter: new RateLimiter(WHOLE_UPDATE_RATE, clock),
    };
    this.#reads = new TimeSlices(defer);
    this.#stopSleeping = repeat(clock, LINGER_MS, () => this.#putToSleep());
  }

  /** This node's id. */
  get node(): string {
    return this.#shared.node;
  }

  get occupied(): LiveRoom[] {
    return [...this.awake.values()].filter(({ connections }) => connections.size > 0);
  }

  async create(newRoom: NewRoom): Promise<LiveRoom> {
    const { log, clock, randomHex, games } = this.#shared;
    const entry = firstEntry(newRoom, { now: clock.now(), randomHex });
    const room = roomFrom(entry, 1, games);
    for (;;) {
      const code = drawCode((bound) => parseInt(randomHex(6), 16) % bound);
      if (await log.create(code, JSON.stringify(entry), membersOf(room.table), entry.at))
        return this.#add(code, room);
    }
  }

  /** `null` if there is no such room. Throws `UnknownRules`. */
  async open(code: string): Promise<LiveRoom | null> {
    const live = this.awake.get(code);
    if (live) {
      live.lastUsed = this.#shared.clock.elapsed();
      return live;
    }
    const waking =
      this.#waking.get(code) ??
      this.#limitWaking(() => this.#wake(code)).finally(() => this.#waking.delete(code));
    this.#waking.set(code, waking);
    return waking;
  }

  /** As `open`, but a room that this node has no rules for is a refusal. */
  find(code: string): Promise<LiveRoom | Refusal | null> {
    return this.open(code).catch((error: unknown) => {
      if (error instanceof UnknownRules) return unknownRules(error);
      throw error;
    });
  }

  /** A room as the store has it now. */
  async look(code: string): Promise<Room | Refusal | null> {
    const live = await this.find(code);
    const room = live && !isRefusal(live) ? await live.read() : live;
    return isRefusal(room) && room.code === 'room-not-found' ? null : room;
  }

  /** Closes a guest's connections to this node. */
  disconnect(guest: GuestId): void {
    for (const live of this.awake.values()) live.disconnect((other) => other.guest === guest);
  }

  /** Does the same on every node. */
  disconnectEverywhere(guest: GuestId): void {
    this.disconnect(guest);
    this.#shared.peers?.tell({ type: 'guest-deleted', guest });
  }

  /** Finishes what is in flight. */
  async close(): Promise<void> {
    this.closing = true;
    this.#stopSleeping();
    const all = [...this.awake.values()];
    for (const live of all) live.close();
    const busy = all.filter(({ queue }) => !queue.idle);
    await Promise.all(
      busy.map(({ queue }) => new Promise<void>((done) => queue.submit({ kind: 'local', done }))),
    );
    await this.#shared.downtime.close();
  }

  async #wake(code: string): Promise<LiveRoom | null> {
    const { log, games, slices, downtime } = this.#shared;
    // A store may read without yielding, and many rooms may be asked for at once.
    await this.#reads.wait();
    const record = await log.read(code);
    const room = record && (await slices.run(roomOfRecord(record, games)));
    if (!record || !room) return null;
    if (movesIn(room) > LONG_MATCH_MOVES) this.#makeSpace();
    downtime.watch(code, room, record.usedAt);
    return this.#add(code, room);
  }

  #add(code: string, room: Room): LiveRoom {
    const live: LiveRoom =
      this.awake.get(code) ?? new LiveRoom(code, room, this.#shared, () => this.#forget(live));
    this.awake.set(code, live);
    return live;
  }

  #forget(live: LiveRoom): void {
    live.close();
    if (this.awake.get(live.code) === live) this.awake.delete(live.code);
  }

  #unused(): LiveRoom[] {
    return [...this.awake.values()].filter(
      (live) => live.connections.size === 0 && live.queue.idle,
    );
  }

  #putToSleep(): void {
    const since = this.#shared.clock.elapsed() - LINGER_MS;
    for (const live of this.#unused()) if (live.lastUsed <= since) this.#forget(live);
  }

  #makeSpace(): void {
    let moves = 0;
    for (const live of this.#unused().reverse())
      if ((moves += movesIn(live.room)) > LINGERING_MOVES) this.#forget(live);
  }
}

/** A room for one guest and a chosen deal, with the guest seated and the match begun. */
export async function openSolo(
  rooms: Rooms,
  newRoom: NewRoom & { preset: Deal },
  name: string,
): Promise<LiveRoom | Refusal> {
  const live = await rooms.create(newRoom);
  const decisions = await Promise.all(
    ([{ type: 'sit', name }, { type: 'start' }] as const).map((command) =>
      live.act((room, context) => handleCommand(room, newRoom.host, command, context)),
    ),
  );
  return decisions.find((decision) => !decision.ok) ?? live;
}
