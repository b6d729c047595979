import type { Game, GuestId, Room } from '@tumbletile/engine';
import type { Refusal } from '@tumbletile/protocol';
import type { Rooms } from '@tumbletile/runtime';
import type { StoredReplay } from '@tumbletile/store';

export interface RoomCall {
  rooms: Rooms;
  code: string;
  room: Room;
  guest: GuestId;
}

export interface ReplayCall {
  stored: StoredReplay;
  query: URLSearchParams;
}

/** What a device needs of a game to host it. A route gives its answer, or a refusal. */
export interface HostedGame {
  /** The one that the server runs. */
  game: Game;
  /** Loads what the rules consult under these options, before they are asked anything. */
  prepare?(options: unknown): Promise<Refusal | undefined>;
  /** By the end of the path: `/api/rooms/:code/NAME`. */
  roomRoutes?: Record<string, (call: RoomCall) => unknown>;
  /** By the end of the path: `/api/replays/:id/NAME`. */
  replayRoutes?: Record<string, (call: ReplayCall) => unknown>;
}
