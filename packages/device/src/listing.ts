import { jsonEqual, type GuestId } from '@tumbletile/engine';
import type { Me } from '@tumbletile/protocol';
import { unfinishedRoom, type LiveRoom } from '@tumbletile/runtime';

/** What a page knows of a room on the device without loading its game. */
export type DeviceRoom = Me['rooms'][number] & { options: unknown; replays: string[] };

/** The device's rooms, the one last played first. */
export interface Listing {
  read(): DeviceRoom[];
  write(rooms: DeviceRoom[]): void;
}

const ROOMS_KEPT = 50;

export function addToListing(listing: Listing, { code, room }: LiveRoom, guest: GuestId): void {
  const all = listing.read();
  const earlier = all.find((other) => other.code === code)?.replays ?? [];
  const { options, finish } = room.table;
  const replays = [...new Set(finish ? [...earlier, finish.replay] : earlier)];
  const listed = { ...unfinishedRoom(code, room, guest), options, replays };
  if (!jsonEqual(listed, all[0]))
    listing.write([listed, ...all.filter((other) => other.code !== code)]);
}

/** The rooms that must go before one more is made: finished ones first, and the oldest first. */
export function surplusOf(rooms: readonly DeviceRoom[]): DeviceRoom[] {
  const isOver = ({ phase }: DeviceRoom): boolean => phase === 'finished';
  return [...rooms.filter((room) => !isOver(room)), ...rooms.filter(isOver)].slice(ROOMS_KEPT - 1);
}
