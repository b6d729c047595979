// Keeps a room's log in proportion to the room, however many changes it has seen.
import { itemsOf, stackSize } from '../linked-stack.ts';
import type { Entry, Room } from './room.ts';

const CHANGES_PER_CHECKPOINT = 64;

/** A checkpoint repeats the match's steps, so a longer match allows more changes between two. */
export function needsCheckpoint({ changes, play }: Room): boolean {
  return changes >= CHANGES_PER_CHECKPOINT + stackSize(play?.steps ?? null);
}

/** An entry that describes the room whole, so that the store can drop all before it. */
export function checkpointOf({ at, table, play }: Room): Entry {
  if (!play) return { at, whole: table };
  const { steps, awaitedSince, counter } = play;
  return { at, whole: table, played: { steps: itemsOf(steps).reverse(), awaitedSince }, counter };
}

/** The same change, without the seats that it leaves as they were. */
export function withoutUnchangedSeats(entry: Entry, { table: before }: Room): Entry {
  if (entry.table?.seats?.length !== before.seats.length) return entry;
  const { seats, ...table } = entry.table;
  const changed = [...seats.entries()].filter(([seat, player]) => player !== before.seats[seat]);
  return { ...entry, table, players: Object.fromEntries(changed) };
}
