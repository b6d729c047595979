import { refuse } from '@tumbletile/protocol';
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
import { Link, type LinkOptions, type RoomSocket } from './link.ts';
import { Outbox } from './outbox.ts';
import { after, type After } from './timers.ts';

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

interface Notices<Options, View, Event> {
  update: Change<Options, View, Event>;
  status: Status;
  presence: Presence;
  talk: Talk;
  /** This connection's moves that the room's state does not show yet. */
  pending: PendingMove[];
  /** The server will not have this connection for now. It goes on trying. */
  'turned-away': Refusal;
  /** The server will not have this connection. It is closed. */
  refused: Refusal;
}

export interface ConnectOptions extends LinkOptions {
  after?: After;
}

/** After this much silence the link is tested, and after as much again it is given up. */
const QUIET_MS = 4000;
const WAKING_PATIENCE_MS = 1000;
const RESEND_MS = 500;

/** One guest's connection to one room. It reconnects, and resends what was not answered. */
export class RoomConnection<Options = unknown, View = unknown, Event = AnyEvent> {
  room: RoomState<Options, View> | null = null;
  presence: Presence = { away: [], hostAway: false, watchers: [] };
  status: Status = 'connecting';

  readonly #after: After;
  readonly #link: Link;
  readonly #outbox = new Outbox(
    () => this.#tell('pending', this.pending),
    () => this.#stall(),
  );
  readonly #listeners = new Map<string, Set<(notice: never) => void>>();
  #cancelWatch = (): void => undefined;

  constructor(options: ConnectOptions) {
    this.#after = options.after ?? after;
    this.#link = new Link(
      options,
      {
        opened: (socket) => this.#listen(socket),
        lost: () => this.#lost(),
        turnedAway: (refusal) => this.#tell('turned-away', refusal),
        refused: (refusal) => {
          this.#tell('refused', refusal);
          this.close(refusal);
        },
      },
      this.#after,
    );
    this.#link.open();
  }

  get pending(): PendingMove[] {
    const { room } = this;
    return this.#outbox.moves.filter(
      ({ match, seat, n }) => match === room?.match && n >= (room.moves[seat] ?? 0),
    );
  }

  /** Gives a function that stops the listening. */
  on<Name extends keyof Notices<Options, View, Event>>(
    name: Name,
    listener: (notice: Notices<Options, View, Event>[Name]) => void,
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
          reject(new Error(refusal?.message ?? 'The connection is closed.'));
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
    if (this.status === 'closed')
      return Promise.resolve(refuse('unavailable', 'The connection is closed.'));
    const answer = this.#outbox.add(command);
    this.#flush();
    return answer;
  }

  /** Makes a move, numbered to follow those that are still on their way. */
  move(seat: number, move: unknown): Promise<Answer> {
    if (!this.room)
      return Promise.resolve(refuse('wrong-phase', 'The room has not been reached yet.'));
    const n =
      (this.room.moves[seat] ?? 0) + this.pending.filter((other) => other.seat === seat).length;
    const answer = this.send({ type: 'move', match: this.room.match, seat, n, move });
    this.#tell('pending', this.pending);
    return answer;
  }

  /** For when the device wakes or its network changes: its socket may look open and not be. */
  resync(): void {
    if (this.status === 'closed') return;
    if (this.#link.socket) this.#probe(WAKING_PATIENCE_MS);
    else this.#link.open();
  }

  close(reason = refuse('unavailable', 'The connection is closed.')): void {
    this.#cancelWatch();
    this.#link.close();
    this.#setStatus('closed');
    this.#outbox.abandon(reason);
  }

  #listen(socket: RoomSocket): void {
    socket.on('update', (update) => this.#receive(update));
    socket.on('presence', (presence) => this.#tell('presence', (this.presence = presence)));
    socket.on('talk', (talk) => this.#tell('talk', talk));
  }

  #receive({ whole, events, ...fields }: Update): void {
    const room = (whole ? fields : { ...this.room, ...fields }) as RoomState<Options, View>;
    this.room = room;
    this.#heard();
    this.#tell('update', { room, events: events as Event[], whole: whole === true });
  }

  #heard(): void {
    this.#watch(QUIET_MS, () => this.#probe(QUIET_MS));
    this.#setStatus('live');
    this.#flush();
  }

  #flush(): void {
    const socket = this.#link.socket;
    if (socket && this.status === 'live') {
      this.#outbox.flush((command, answered) => socket.emit('command', command, answered));
    }
  }

  #probe(patience: number): void {
    this.#watch(patience, () => {
      this.#link.open();
      this.#lost();
    });
    this.#link.socket?.emit('command', { type: 'sync', seq: this.room?.seq ?? 0 }, (answer) => {
      if (answer.ok) this.#heard();
      else this.#stall();
    });
  }

  /** The server is there but cannot take commands. They wait until a probe gets through. */
  #stall(): void {
    this.#setStatus('reconnecting');
    this.#watch(RESEND_MS, () => this.#probe(QUIET_MS));
  }

  #lost(): void {
    this.#cancelWatch();
    this.#outbox.recall();
    if (this.room) this.#setStatus('reconnecting');
  }

  #watch(ms: number, task: () => void): void {
    this.#cancelWatch();
    this.#cancelWatch = this.#after(ms, task);
  }

  #setStatus(status: Status): void {
    if (this.status !== status) this.#tell('status', (this.status = status));
  }

  #tell<Name extends keyof Notices<Options, View, Event>>(
    name: Name,
    notice: Notices<Options, View, Event>[Name],
  ): void {
    for (const listener of [...(this.#listeners.get(name) ?? [])]) listener(notice as never);
  }
}

export function connect<Options = unknown, View = unknown, Event = AnyEvent>(
  options: ConnectOptions,
): RoomConnection<Options, View, Event> {
  return new RoomConnection(options);
}
