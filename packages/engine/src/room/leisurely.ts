// A room that is played over days, where being away is normal.
import type { Refusal } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';
import type { Room } from './room.ts';

const GRACE_MS = 24 * 60 * 60 * 1000;

export function isLeisurely({ table, format }: Room): boolean {
  return table.leisurely && !format.supervised;
}

/** For how much longer no one may be hurried or replaced by a bot: a day from when the wait began. */
export function graceLeft(room: Room, now: number): number {
  if (!isLeisurely(room)) return 0;
  const { seatedAt, finish, rematchAskedAt } = room.table;
  const since = Math.max(
    seatedAt,
    finish?.at ?? 0,
    rematchAskedAt,
    ...(room.play?.awaitedSince ?? []),
  );
  return Math.min(Math.max(0, since + GRACE_MS - now), GRACE_MS);
}

export function whyNoHurry(room: Room, now: number): Refusal | null {
  return graceLeft(room, now) > 0 ? refuse('forbidden', 'room.leisurely-wait') : null;
}
