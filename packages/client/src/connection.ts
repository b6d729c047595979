import type {
  Answer,
  AnyEvent,
  Command,
  Presence,
  Refusal,
  RoomState,
  Talk,
  Update,
} from '@tumbletile/protocol';
import { refuse, t } from './messages/index.ts';
import { Outbox } from './outbox.ts';
import { Reconnector } from './reconnector.ts';
import { afterTimeout, type After } from './timers.ts';
import type { ChannelEvents, Transport } from './transport.ts';

export type Status = 'connecting' | 'live' | 'reconnecting' | 'closed';

export interface Change<Options = unknown, View = unknown, Event = AnyEvent> {
  room: RoomState<Options, View>;
  /** What has just happened; the match so far, if `whole`. */
  events: Event[];
  whole: boolean;
}

export interface PendingMove {
  seat: number;
  move: unknown;
}

interface Events<Options, View, Event> {
  update: Change<Options, View, Event>;
  status: Status;
  presence: Presence;
  talk: Talk;
  /** From the server's admin. `null` takes it down. */
  notice: string | null;
  /** This connection's moves that the room's state does not show yet. */
  pending: PendingMove[];
  /** The room refused this connection for now. It goes on trying. */
  'turned-away': Refusal;
  /** The room refused this connection for good. It is closed. */
  refused: Refusal;
}

/** Trying again cannot change these. */
const FINAL: Refusal['code'][] = ['unauthorized', 'forbidden', 'room-not-found', 'unknown-rules'];

/** After this much silence the channel is probed, and after as much again it is replaced. */
const SILENCE_MS = 4000;
const RESYNC_TIMEOUT_MS = 1000;
const RESEND_MS = 500;

/** One guest's connection to one room. It reconnects, and resends what was not answered. */
export class RoomConnection<Options = unknown, View = unknown, Event = AnyEvent> {
  room: RoomState<Options, View> | null = null;
  presence: Presence = { away: [], hostAway: false, watchers: [] };
  status: Status = 'connecting';
  /** Why the room last refused this connection. `null` once it is live. */
  refusal: Refusal | null = null;

  readonly #after: After;
  readonly #reconnector: Reconnector;
  readonly #outbox = new Outbox(
    () => this.#emit('pending', this.pending),
    () => this.#stall(),
  );
  readonly #listeners = new Map<string, Set<(value: never) => void>>();
  #cancelTimer = (): void => undefined;

  constructor(transport: Transport, after: After = afterTimeout) {
    const events: ChannelEvents = {
      update: (update) => this.#receive(update),
      presence: (presence) => this.#emit('presence', (this.presence = presence)),
      talk: (talk) => this.#emit('talk', talk),
      notice: ({ text }) => this.#emit('notice', text),
      closed: (refusal) => this.#lost(refusal),
    };
    this.#after = after;
    this.#reconnector = new Reconnector(transport, events, after);
    this.#reconnector.open();
  }

  get pending(): PendingMove[] {
    const { room } = this;
    return this.#outbox.moves.filter(
      ({ match, seat, n }) => match === room?.match && n >= (room.moves[seat] ?? 0),
    );
  }

  /** Gives a function that stops the listening. */
  on<Name extends keyof Events<Options, View, Event>>(
    name: Name,
    listener: (value: Events<Options, View, Event>[Name]) => void,
  ): () => void {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /** Resolves when the room is as wanted, and rejects if the connection is closed first. */
  until(
    wanted: (room: RoomState<Options, View>) => unknown = () => true,
  ): Promise<RoomState<Options, View>> {
    return new Promise((resolve, reject) => {
      const check = (refusal?: Refusal): void => {
        if (this.room && wanted(this.room)) resolve(this.room);
        else if (refusal || this.status === 'closed')
          reject(new Error(refusal?.message ?? t('client.closed')));
        else return;
        for (const stop of stops) stop();
      };
      const stops = [
        this.on('update', () => check()),
        this.on('status', () => check()),
        this.on('refused', check),
      ];
      check();
    });
  }

  /** Waits out any loss of the connection. It never rejects: a refusal is an answer. */
  send(command: Command): Promise<Answer> {
    if (this.status === 'closed') return Promise.resolve(refuse('unavailable', 'client.closed'));
    const answer = this.#outbox.add(command);
    this.#flush();
    return answer;
  }

  /** Makes a move, numbered to follow those that are still on their way. */
  move(seat: number, move: unknown): Promise<Answer> {
    if (!this.room) return Promise.resolve(refuse('wrong-phase', 'client.not-reached'));
    const n =
      (this.room.moves[seat] ?? 0) + this.pending.filter((other) => other.seat === seat).length;
    const answer = this.send({ type: 'move', match: this.room.match, seat, n, move });
    this.#emit('pending', this.pending);
    return answer;
  }

  /** For when the device wakes or its network changes: its socket may look open and not be. */
  resync(): void {
    if (this.status === 'closed') return;
    if (this.#reconnector.channel) this.#probe(RESYNC_TIMEOUT_MS);
    else this.#reconnector.open();
  }

  close(reason = refuse('unavailable', 'client.closed')): void {
    this.#cancelTimer();
    this.#reconnector.close();
    this.#setStatus('closed');
    this.#outbox.abandon(reason);
  }

  #receive({ whole, events, ...fields }: Update): void {
    const room = (whole ? fields : { ...this.room, ...fields }) as RoomState<Options, View>;
    this.room = room;
    this.#markLive();
    this.#emit('update', { room, events: events as Event[], whole: whole === true });
  }

  #markLive(): void {
    this.#setTimer(SILENCE_MS, () => this.#probe(SILENCE_MS));
    this.refusal = null;
    this.#setStatus('live');
    this.#flush();
  }

  #flush(): void {
    const { channel } = this.#reconnector;
    if (channel && this.status === 'live') this.#outbox.flush(channel);
  }

  #probe(timeoutMs: number): void {
    this.#setTimer(timeoutMs, () => {
      this.#reconnector.open();
      this.#lost();
    });
    this.#reconnector.channel?.send({ type: 'sync', seq: this.room?.seq ?? 0 }, (answer) => {
      if (answer.ok) this.#markLive();
      else this.#stall();
    });
  }

  /** The server is there but cannot take commands. They wait until a probe gets through. */
  #stall(): void {
    this.#setStatus('reconnecting');
    this.#setTimer(RESEND_MS, () => this.#probe(SILENCE_MS));
  }

  #lost(refusal?: Refusal): void {
    this.refusal = refusal ?? null;
    if (refusal && FINAL.includes(refusal.code)) {
      this.#emit('refused', refusal);
      return this.close(refusal);
    }
    this.#cancelTimer();
    this.#outbox.requeue();
    if (this.room) this.#setStatus('reconnecting');
    if (refusal) this.#emit('turned-away', refusal);
  }

  #setTimer(ms: number, task: () => void): void {
    this.#cancelTimer();
    this.#cancelTimer = this.#after(ms, task);
  }

  #setStatus(status: Status): void {
    if (this.status !== status) this.#emit('status', (this.status = status));
  }

  #emit<Name extends keyof Events<Options, View, Event>>(
    name: Name,
    value: Events<Options, View, Event>[Name],
  ): void {
    for (const listener of [...(this.#listeners.get(name) ?? [])]) listener(value as never);
  }
}
