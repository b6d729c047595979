import { deadlineOf, isLeisurely, isPutOut, jsonEqual } from '@tumbletile/engine';
import type { Decision, GuestId, Room } from '@tumbletile/engine';
import { isRefusal, type Presence, type Refusal, type Talk } from '@tumbletile/protocol';
import { Broadcaster } from './broadcaster.ts';
import { systemClock, type Cancel } from './clock.ts';
import { CommandQueue, type Change, type Job, type QueueListener } from './command-queue.ts';
import { jobFor, type Reply } from './commands.ts';
import type { Connection } from './connection.ts';
import type { PresentGuest } from './peers.ts';
import { PresenceTracker } from './presence-tracker.ts';
import { Scheduler } from './scheduler.ts';
import type { Shared } from './shared.ts';
import { RoomTalk } from './talk.ts';
import type { Steps } from './time-slices.ts';
import { costOfWholeUpdate } from './whole-updates.ts';

/** Real time, whatever the server's clock: it is how long other nodes take to answer. */
const PEER_ANSWER_MS = 300;
/** How long a large match's moves, or a crowd's comings and goings, are collected before sending. */
const COLLECT_MS = 500;
const CROWD = 50;
const RESEND_RETRY_MS = 1000;

/** A room that is awake on this node: its queue, its connections, who is here, and its timer. */
export class LiveRoom implements QueueListener {
  readonly queue: CommandQueue;
  readonly presence: PresenceTracker;
  readonly broadcaster: Broadcaster;
  readonly talk: RoomTalk;
  readonly connections = new Set<Connection>();
  /** In elapsed time. */
  lastUsed: number;
  readonly #scheduler: Scheduler;
  /** Jobs that wait for a timer, at most one for each key. */
  readonly #delayed = new Map<unknown, Cancel>();
  #lastPresence: Presence | null = null;
  #presenceQueued = false;
  #table: Room['table'];
  #heardFromPeer: ((occupied: boolean) => void) | null = null;
  #closed = false;

  constructor(
    readonly code: string,
    room: Room,
    private readonly shared: Shared,
    /** Takes this room out of those that are awake. */
    private readonly forget: () => void,
  ) {
    const { clock } = shared;
    this.lastUsed = clock.elapsed();
    this.presence = new PresenceTracker(clock);
    this.broadcaster = new Broadcaster(room, clock, () =>
      this.#delay('moves', COLLECT_MS, {
        kind: 'local',
        done: () => this.broadcaster.sendChanges(),
      }),
    );
    this.queue = new CommandQueue(code, room, shared, this);
    this.talk = new RoomTalk(this, shared);
    this.#scheduler = new Scheduler(this, shared);
    this.#table = room.table;
  }

  /** It may be behind the store until the next job. */
  get room(): Room {
    return this.queue.room;
  }

  /** The room as the store has it now. */
  read(): Promise<Room | Refusal> {
    return new Promise((resolve) =>
      this.queue.submit({ kind: 'read', done: (refusal) => resolve(refusal ?? this.room) }),
    );
  }

  /** Decides a change on the room as the store has it, and stores what comes of it. */
  act(change: Change): Promise<Decision> {
    return new Promise((done) => this.queue.submit({ kind: 'change', change, done }));
  }

  /** Takes a connection's command, of any shape. `reply` is called once, after any update. */
  receive(connection: Connection, command: unknown, reply: Reply): void {
    const job = jobFor(command, connection, reply, this);
    if (isRefusal(job)) reply(job);
    else this.queue.submit(job);
  }

  attach(connection: Connection): void {
    if (this.#closed) return connection.close();
    const first = this.connections.size === 0;
    this.connections.add(connection);
    if (!connection.screen) this.presence.arrive(connection.guest);
    if (first) this.#restartCountdown();
    const done = (refusal: Refusal | null): Steps => this.#subscribe(connection, refusal);
    this.queue.submit({ kind: 'read', from: connection, done });
    this.announce(first);
  }

  detach(connection: Connection): void {
    if (!this.connections.delete(connection)) return;
    this.broadcaster.remove(connection);
    this.lastUsed = this.shared.clock.elapsed();
    this.presence.setLooking(connection, true);
    if (!connection.screen) this.presence.depart(connection.guest, this.room.table);
    // In a leisurely room the bots still move, or the next player's turn would never come.
    if (this.connections.size === 0 && !isLeisurely(this.room)) this.#scheduler.setRunning(false);
    this.announce();
    this.#presenceChanged();
  }

  disconnect(which: (connection: Connection) => boolean): void {
    for (const connection of [...this.connections].filter(which)) {
      this.detach(connection);
      connection.close();
    }
  }

  /** Sends a whole update: now, or once the guest has not asked for too many. */
  resend(connection: Connection): void {
    if (!this.connections.has(connection)) return;
    if (this.shared.wholeUpdateLimiter.take(connection.guest, costOfWholeUpdate(this.room)))
      return this.broadcaster.sendWhole(connection);
    this.#delay(connection, RESEND_RETRY_MS, {
      kind: 'local',
      done: () => this.resend(connection),
    });
  }

  isOwedResend(connection: Connection): boolean {
    return this.#delayed.has(connection);
  }

  introduce(guest: GuestId, name: string): Steps {
    this.presence.introduce(guest, name);
    this.announce();
    return this.#sendPresence();
  }

  setLooking(connection: Connection, looking: boolean): void {
    if (this.connections.has(connection) && this.presence.setLooking(connection, looking))
      this.announce();
  }

  /** Resumes play after an outage or a jump of the clock. */
  recover(): void {
    this.presence.restartAbsences();
    this.#scheduler.reset();
    if (this.connections.size === 0) return;
    this.queue.interrupt();
    void this.read();
  }

  /** Tells the other nodes who is here. With `ask`, those that have the room say so too. */
  announce(ask = false): void {
    const { peers, node } = this.shared;
    peers?.tell({ type: 'presence', node, rooms: [[this.code, this.presence.local]], ask });
  }

  /** Whether another node has someone in this room. One that has just woken does not know. */
  async askPeers(): Promise<boolean> {
    if (!this.shared.peers) return false;
    this.announce(true);
    const earlier = this.#heardFromPeer;
    return new Promise((resolve) => {
      this.#heardFromPeer = (occupied) => (earlier?.(occupied), resolve(occupied));
      systemClock.after(PEER_ANSWER_MS, () => this.#settlePeers(false));
    });
  }

  remotePresence(node: string, here: PresentGuest[]): void {
    this.presence.setRemote(node, here, this.room.table);
    if (here.length > 0) this.#settlePeers(true);
    this.#presenceChanged();
  }

  remoteTalk(body: Talk): void {
    const done = (): Steps => this.broadcaster.sendToAll({ name: 'talk', body });
    this.queue.submit({ kind: 'local', from: this.talk, overtakes: true, done });
  }

  expireRemotePresence(): void {
    if (this.presence.expire(this.room.table)) this.#presenceChanged();
  }

  *publish(room: Room, follows: boolean): Steps {
    const { table } = room;
    // It stays awake for as long as its bots are moving.
    if (table.leisurely) this.lastUsed = this.shared.clock.elapsed();
    yield* this.broadcaster.publish(room, follows);
    if (table === this.#table) return;
    if (table.resets !== this.#table.resets) this.presence.forgetNames();
    // In a supervised room a name asks for a seat, and must not ask again if that seat is taken away.
    if (room.format.supervised)
      for (const { guest } of table.seats) if (guest) this.presence.introduce(guest, null);
    this.#table = table;
    this.shared.downtime.watch(this.code, room);
    this.disconnect(({ guest }) => isPutOut(table, guest));
    this.talk.sendEarlierToNewcomers();
    yield* this.#sendPresence();
  }

  committed(before: Room, room: Room): void {
    const { code, presence } = this;
    this.shared.onChange?.({ code, before, room, presence });
  }

  settled(): void {
    this.broadcaster.clearCache();
    this.#scheduler.reschedule();
  }

  discard(): void {
    this.forget();
    this.disconnect(() => true);
  }

  close(): void {
    this.#closed = true;
    this.#scheduler.setRunning(false);
    for (const cancel of this.#delayed.values()) cancel();
  }

  /** No timer runs in an empty room, so its countdown starts afresh, unless another node kept it. */
  #restartCountdown(): void {
    const { leisurely, lastCallAt } = this.room.table;
    const counting =
      (deadlineOf(this.room)?.kind ?? 'match') !== 'match' || (leisurely && lastCallAt !== null);
    if (!this.shared.peers) return this.queue.interrupt();
    const restart = (occupied: boolean): void => (occupied ? undefined : this.queue.interrupt());
    if (counting) this.queue.pauseUntil(this.askPeers().then(restart));
    else if (this.room.at > this.shared.clock.now()) this.queue.interrupt();
  }

  #settlePeers(occupied: boolean): void {
    this.#heardFromPeer?.(occupied);
    this.#heardFromPeer = null;
  }

  *#subscribe(connection: Connection, refusal: Refusal | null): Steps {
    if (!this.connections.has(connection)) return;
    if (refusal || isPutOut(this.room.table, connection.guest))
      return this.disconnect((other) => other === connection);
    this.broadcaster.add(connection);
    this.talk.sendEarlier(connection);
    this.#scheduler.setRunning(!this.#closed);
    const before = this.#lastPresence;
    yield* this.#sendPresence();
    if (before && before === this.#lastPresence)
      connection.send({ name: 'presence', body: before });
  }

  #delay(key: unknown, ms: number, job: Job): void {
    if (this.#delayed.has(key)) return;
    const submit = (): void => {
      this.#delayed.delete(key);
      this.queue.submit(job);
    };
    this.#delayed.set(key, this.shared.clock.after(ms, submit));
  }

  /** All who come and go while the room is busy are reported in one message. */
  #presenceChanged(): void {
    if (this.#presenceQueued) return;
    this.#presenceQueued = true;
    const done = (): Steps => {
      this.#presenceQueued = false;
      return this.#sendPresence();
    };
    this.queue.submit({ kind: 'local', done });
  }

  *#sendPresence(collected = false): Steps {
    if (!collected && this.connections.size > CROWD) {
      const done = (): Steps => this.#sendPresence(true);
      return this.#delay('presence', COLLECT_MS, { kind: 'local', done });
    }
    const body = this.presence.snapshot(this.room.table);
    if (jsonEqual(body, this.#lastPresence)) return;
    this.#lastPresence = body;
    yield* this.broadcaster.sendToAll({ name: 'presence', body });
  }
}
