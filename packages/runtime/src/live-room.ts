import { jsonEqual, unchanged, type Decision, type GuestId, type Room } from '@tumbletile/engine';
import type { Presence, Talk } from '@tumbletile/protocol';
import { Broadcaster } from './broadcaster.ts';
import { systemClock } from './clock.ts';
import { CommandQueue, type Decide, type QueueListener } from './command-queue.ts';
import type { Committer } from './committer.ts';
import type { RoomSocket, RoomDependencies } from './dependencies.ts';
import type { SocketWriter } from './outlet.ts';
import type { Attendee } from './peers.ts';
import { PresenceTracker } from './presence-tracker.ts';
import { Scheduler } from './scheduler.ts';
import type { TokenBucket } from './token-bucket.ts';

/** Real time, whatever the server's clock: it is how long other nodes take to answer. */
const ROLL_CALL_MS = 300;

/** A room that is awake on this node: its ledger, its connections, who is here, and its timer. */
export class LiveRoom implements QueueListener {
  readonly ledger: CommandQueue;
  readonly attendance: PresenceTracker;
  readonly audience: Broadcaster;
  /** Each connection's guest; `null` for a TV. */
  readonly connections = new Map<RoomSocket, GuestId | null>();
  /** By guest and not by connection, so that a second tab gives no one a louder voice. */
  voices: Map<GuestId, TokenBucket> | undefined;
  lastUsed: number;
  readonly #timekeeper: Scheduler;
  #presence: Presence | null = null;
  #table: Room['table'];

  constructor(
    readonly code: string,
    room: Room,
    private readonly venue: RoomDependencies,
    committer: Committer,
    /** Called if the room turns out to have gone from the store. */
    private readonly forget: () => void,
  ) {
    this.lastUsed = venue.clock.now();
    this.attendance = new PresenceTracker(this.lastUsed);
    this.audience = new Broadcaster(code, room, venue);
    this.ledger = new CommandQueue(code, room, venue, committer, this);
    this.#timekeeper = new Scheduler(this.ledger, this.attendance, venue);
    this.#table = room.table;
  }

  get room(): Room {
    return this.ledger.room;
  }

  /** Decides something on the room as the store has it, and stores what comes of it. */
  act(decide: Decide): Promise<Decision> {
    return new Promise((resolve) => this.ledger.submit(decide, resolve));
  }

  attach(outlet: SocketWriter, guest: GuestId | null): void {
    const { socket } = outlet;
    const first = this.connections.size === 0;
    if (first) this.ledger.interrupt();
    this.connections.set(socket, guest);
    if (guest) this.attendance.arrive(guest);
    this.ledger.submit(unchanged, ({ ok }) => {
      if (!this.connections.has(socket)) return;
      // Closing the transport, and not the socket, leaves a client free to try again.
      if (!ok) return void socket.conn.close();
      this.audience.add(outlet, guest);
      if (!this.#sharePresence() && this.#presence) socket.emit('presence', this.#presence);
      this.#timekeeper.setRunning(true);
    });
    this.announce(first);
  }

  detach(socket: RoomSocket): void {
    const guest = this.connections.get(socket);
    this.connections.delete(socket);
    this.audience.remove(socket);
    this.lastUsed = this.venue.clock.now();
    if (guest) this.attendance.depart(guest, this.room.table, this.lastUsed);
    if (this.connections.size === 0) this.#timekeeper.setRunning(false);
    this.announce();
    this.#attendanceChanged();
  }

  introduce(guest: GuestId, name: string): void {
    this.attendance.introduce(guest, name);
    this.announce();
    this.#sharePresence();
  }

  say(talk: Talk): void {
    this.audience.everyone.emit('talk', talk);
    this.venue.peers?.tell({ type: 'talk', code: this.code, talk });
  }

  /** Tells the other nodes who is here. */
  announce(ask = false): void {
    const { peers, node } = this.venue;
    peers?.tell({ type: 'presence', node, rooms: [[this.code, this.attendance.local]], ask });
  }

  /** Asks the other nodes who they have here. A room that has just woken does not know. */
  async callRoll(): Promise<void> {
    if (!this.venue.peers) return;
    this.announce(true);
    await new Promise<void>((resolve) => systemClock.after(ROLL_CALL_MS, resolve));
  }

  hear(node: string, here: Attendee[]): void {
    this.attendance.hear(node, here, this.room.table, this.venue.clock.now());
    this.#attendanceChanged();
  }

  expireAnnouncements(): void {
    if (this.attendance.expire(this.room.table, this.venue.clock.now())) this.#attendanceChanged();
  }

  published(room: Room, follows: boolean): void {
    this.audience.publish(room, follows);
    if (room.table === this.#table) return;
    this.#table = room.table;
    this.#sharePresence();
  }

  settled(): void {
    this.#timekeeper.review();
  }

  vanished(): void {
    this.forget();
    for (const socket of this.connections.keys()) socket.conn.close();
  }

  close(): void {
    this.#timekeeper.setRunning(false);
    this.audience.close();
  }

  #attendanceChanged(): void {
    this.#sharePresence();
    this.#timekeeper.review();
  }

  /** Whether there was anything new to share. */
  #sharePresence(): boolean {
    const presence = this.attendance.presence(this.room.table);
    if (jsonEqual(presence, this.#presence)) return false;
    this.#presence = presence;
    this.audience.everyone.emit('presence', presence);
    return true;
  }
}
