import {
  createNonce,
  type Change,
  type PendingMove,
  type RoomConnection,
  type Status,
} from '@tumbletile/client';
import type {
  Answer,
  AnyEvent,
  Command,
  Presence,
  RoomState,
  SeatView,
  Talk,
} from '@tumbletile/protocol';
import { createContext } from 'svelte';
import {
  comingMatch,
  forgetNonces,
  recordCommitment,
  recordNonce,
  recordOf,
  recordOutcome,
} from './fairness-record.ts';

const [getSession, setSession] = createContext<RoomSession>();

/** Called by the component that shows a room, for all components under it. */
export const provideSession = setSession;

/** The session of the room that this component is in. Call it as the component starts. */
export function useSession<Options = unknown, View = unknown, Event = AnyEvent>(): RoomSession<
  Options,
  View,
  Event
> {
  return getSession() as unknown as RoomSession<Options, View, Event>;
}

/** A connection that has reached its room, as state that screens can render. */
export class RoomSession<Options = unknown, View = unknown, Event = AnyEvent> {
  room: RoomState<Options, View>;
  /** The match so far. */
  events: Event[];
  presence: Presence;
  status: Status;
  /** Own moves that the room does not show yet. */
  pending: PendingMove[] = $state.raw([]);
  /** When the room's countdown runs out, on the scale of `performance.now()`. */
  deadline: number | null = $state(null);
  /** Whose turn the game's screen shows, which trails the room while a move is in motion. */
  turnShown: number | null = $state(null);
  /** Why the server is turning the connection away, while it is. */
  refusal: string | null = $state(null);
  /** Set once someone without a seat has chosen to stay. `hadSeat`: they want it back from the host. */
  watcher: { name: string; hadSeat: boolean } | null = $state.raw(null);
  /** In a leisurely room, for the first day of a wait: no one is offered a clock or a bot. */
  patient = $state(false);
  #patienceTimer: ReturnType<typeof setTimeout> | undefined;
  /** What was said before the screens had loaded. */
  #unheard: Talk[] | null = [];
  /** The last match for which this tab has offered a nonce. */
  #nonceOffered = 0;

  constructor(
    readonly code: string,
    private readonly connection: RoomConnection<Options, View, Event>,
    first: Change<Options, View, Event>,
  ) {
    this.room = $state.raw(first.room);
    this.events = $state.raw(first.events);
    this.presence = $state.raw(connection.presence);
    this.status = $state(connection.status);
    this.#setDeadline(first.room);
    this.#setPatience(first.room);
    connection.on('talk', (talk) => this.#unheard?.push(talk));
    this.#recordAndOfferNonce();
    connection.on('update', (change) => this.#apply(change));
    connection.on('presence', (presence) => (this.presence = presence));
    connection.on('status', (status) => {
      this.status = status;
      if (status === 'live') this.refusal = null;
    });
    connection.on('turned-away', ({ message }) => (this.refusal = message));
    connection.on('pending', (pending) => (this.pending = pending));
  }

  /** Each update, after the state above has taken it in. Gives a function that stops the listening. */
  onChange(listener: (change: Change<Options, View, Event>) => void): () => void {
    return this.connection.on('update', listener);
  }

  onTalk(listener: (talk: Talk) => void): () => void {
    this.#unheard?.forEach(listener);
    this.#unheard = null;
    return this.connection.on('talk', listener);
  }

  /** This guest's seats. */
  get mine(): SeatView[] {
    return this.room.you.seats.flatMap((seat) => this.room.seats[seat] ?? []);
  }

  /** Without `another`, a name that this guest has sat under means that same seat. */
  sit(name: string, another?: boolean): Promise<Answer> {
    return this.#sendWithNonce('nonces', (nonce) => ({ type: 'sit', name, nonce, another }));
  }

  rematch(): Promise<Answer> {
    return this.#sendWithNonce('nonces', (nonce) => ({ type: 'rematch', nonce }));
  }

  send(command: Command): Promise<Answer> {
    return this.connection.send(command);
  }

  move(seat: number, move: unknown): Promise<Answer> {
    return this.connection.move(seat, move);
  }

  #apply({ room, events, whole }: Change<Options, View, Event>): void {
    if (room.clock !== this.room.clock) this.#setDeadline(room);
    this.#setPatience(room);
    if (this.mine.length > 0 && room.you.seats.length === 0) forgetNonces(this.code, room);
    if (room.you.seats.length > 0) this.watcher = null;
    this.room = room;
    this.events = whole ? events : [...this.events, ...events];
    this.pending = this.connection.pending;
    if (whole || room.phase !== 'playing') this.#recordAndOfferNonce();
  }

  /** A quick match, a change of game or a supervised round seats a player who gave no nonce. */
  #recordAndOfferNonce(): void {
    const { code, room } = this;
    recordCommitment(code, room);
    if (room.replay) recordOutcome(code, room);
    const match = comingMatch(room);
    const betweenRounds = room.phase === 'finished' && room.settings.supervised;
    if ((room.phase !== 'lobby' && !betweenRounds) || this.#nonceOffered === match) return;
    if (recordOf(code, match)?.nonces.length) return;
    for (const { name } of this.mine) {
      void this.#sendWithNonce('spares', (nonce) => ({ type: 'sit', name, nonce }));
    }
  }

  async #sendWithNonce(
    kind: 'nonces' | 'spares',
    command: (nonce: string) => Command,
  ): Promise<Answer> {
    const match = (this.#nonceOffered = comingMatch(this.room));
    const nonce = createNonce();
    const answer = await this.send(command(nonce));
    if (answer.ok) recordNonce(this.code, match, kind, nonce);
    return answer;
  }

  #setPatience({ graceMs = 0 }: RoomState<Options, View>): void {
    clearTimeout(this.#patienceTimer);
    this.patient = graceMs > 0;
    if (this.patient) this.#patienceTimer = setTimeout(() => (this.patient = false), graceMs);
  }

  #setDeadline({ clock }: RoomState<Options, View>): void {
    this.deadline = clock ? performance.now() + clock.msLeft : null;
  }
}
