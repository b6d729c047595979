import {
  partUpdate,
  viewerOf,
  wholeUpdate,
  type GuestId,
  type Room,
  type Viewer,
} from '@tumbletile/engine';
import type { Cancel } from './clock.ts';
import type { RoomSocket, RoomDependencies } from './dependencies.ts';
import { EncodedPacket, type SocketWriter } from './outlet.ts';

interface Follower {
  outlet: SocketWriter;
  /** `null` for a TV. */
  guest: GuestId | null;
  viewer: Viewer;
  /** The room as this connection last heard of it. */
  seen: Room;
}

/** With more seats than this, others' moves reach a connection a few at a time. */
const CROWD = 4;
const GATHER_MS = 500;

/** The connections to one room on this node. Each is told what it may see, in order. */
export class Broadcaster {
  readonly #followers: Follower[] = [];
  #cancelGathering: Cancel | null = null;

  constructor(
    private readonly code: string,
    private room: Room,
    private readonly venue: RoomDependencies,
  ) {}

  /** For what all may hear alike. It is encoded once, and never crosses to another node. */
  get everyone(): ReturnType<RoomDependencies['io']['to']> {
    return this.venue.io.local.to(this.code);
  }

  add(outlet: SocketWriter, guest: GuestId | null): void {
    const follower = { outlet, guest, viewer: viewerOf(this.room, guest), seen: this.room };
    this.#followers.push(follower);
    void outlet.socket.join(this.code);
    this.#tellAll(follower);
  }

  remove(socket: RoomSocket): void {
    const index = this.#followers.findIndex(({ outlet }) => outlet.socket === socket);
    if (index >= 0) this.#followers.splice(index, 1);
  }

  startOver(socket: RoomSocket): void {
    const follower = this.#followers.find(({ outlet }) => outlet.socket === socket);
    if (follower) this.#tellAll(follower);
  }

  publish(room: Room, follows: boolean): void {
    const before = this.room;
    this.room = room;
    const newMatch = room.table.match !== before.table.match || !room.play !== !before.play;
    if (!follows || newMatch) for (const follower of this.#followers) this.#tellAll(follower);
    else if (room.table !== before.table) this.#tellEach();
    else if (!room.game.secrets) this.#broadcast(before);
    else if (room.table.seats.length <= CROWD) this.#tellEach();
    else this.#tellMover();
  }

  close(): void {
    this.#cancelGathering?.();
  }

  #broadcast(before: Room): void {
    const viewer = this.#followers[0]?.viewer;
    if (!viewer) return;
    const parcel = EncodedPacket.of(
      partUpdate(before, this.room, viewer, viewer, this.venue.clock.now()),
    );
    for (const follower of this.#followers) {
      follower.outlet.send(parcel);
      follower.seen = this.room;
    }
  }

  #movedLast({ viewer }: Follower): boolean {
    const step = this.room.play?.steps?.top;
    return step?.type === 'move' && viewer.seats.includes(step.seat);
  }

  #tellMover(): void {
    for (const follower of this.#followers) if (this.#movedLast(follower)) this.#tellNews(follower);
    this.#cancelGathering ??= this.venue.clock.after(GATHER_MS, () => {
      this.#cancelGathering = null;
      this.#tellEach();
    });
  }

  #tellEach(): void {
    for (const follower of this.#followers) this.#tellNews(follower);
  }

  #tellNews(follower: Follower): void {
    const { room } = this;
    const { seen, viewer: before } = follower;
    if (seen === room) return;
    const viewer = seen.table === room.table ? before : viewerOf(room, follower.guest);
    // Whoever takes over a seat in mid-match needs its past as well.
    if (room.play && viewer.seats.length > before.seats.length) return this.#tellAll(follower);
    const update = partUpdate(seen, room, before, viewer, this.venue.clock.now());
    follower.outlet.send(EncodedPacket.of(update));
    follower.viewer = viewer;
    follower.seen = room;
  }

  #tellAll(follower: Follower): void {
    follower.viewer = viewerOf(this.room, follower.guest);
    follower.seen = this.room;
    follower.outlet.send(
      EncodedPacket.of(wholeUpdate(this.room, follower.viewer, this.venue.clock.now())),
    );
  }
}
