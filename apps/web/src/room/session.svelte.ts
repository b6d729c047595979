import type { Change, PendingMove, RoomConnection, Status } from '@tumbletile/client';
import type { Answer, AnyEvent, Command, Presence, RoomState } from '@tumbletile/protocol';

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
    connection.on('update', (change) => this.#apply(change));
    connection.on('presence', (presence) => (this.presence = presence));
    connection.on('status', (status) => (this.status = status));
    connection.on('pending', (pending) => (this.pending = pending));
  }

  /** Each update, after the state above has taken it in. Gives a function that stops the listening. */
  onChange(listener: (change: Change<Options, View, Event>) => void): () => void {
    return this.connection.on('update', listener);
  }

  send(command: Command): Promise<Answer> {
    return this.connection.send(command);
  }

  move(seat: number, move: unknown): Promise<Answer> {
    return this.connection.move(seat, move);
  }

  #apply({ room, events, whole }: Change<Options, View, Event>): void {
    if (room.clock !== this.room.clock) this.#setDeadline(room);
    this.room = room;
    this.events = whole ? events : [...this.events, ...events];
    this.pending = this.connection.pending;
  }

  #setDeadline({ clock }: RoomState<Options, View>): void {
    this.deadline = clock ? performance.now() + clock.msLeft : null;
  }
}
