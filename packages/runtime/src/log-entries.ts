import {
  advance,
  isLeisurely,
  jsonEqual,
  membersOf,
  parseEntry,
  replayOf,
  roomFrom,
  type Entry,
  type Games,
  type Room,
} from '@tumbletile/engine';
import type { RoomRecord, RoomWrite } from '@tumbletile/store/room-log';
import type { RoomDependencies } from './dependencies.ts';
import type { Steps } from './time-slices.ts';

/** The room that a record describes, from its whole entry on. Throws `UnknownRules`. */
export function* roomOfRecord({ seq, entries }: RoomRecord, games: Games): Steps<Room | null> {
  let room: Room | null = null;
  for (const text of entries) {
    yield;
    const entry = parseEntry(text);
    room = room ? advance(room, entry, games) : roomFrom(entry, seq - entries.length + 1, games);
  }
  return room;
}

/** Who finds a room among their games. A supervised room goes on between its matches. */
function listingOf({ table, format }: Room): Pick<RoomWrite, 'members' | 'over'> {
  return { members: membersOf(table), over: table.finish !== null && !format.supervised };
}

/** Adds an entry to a write, with what the store keeps beside the log. Gives the length added. */
export function addToWrite(
  write: RoomWrite,
  entry: Entry,
  [before, after]: [Room, Room],
  { onMatchEnd }: RoomDependencies,
): number {
  const { table, format } = after;
  // What can throw comes first, so that a failure leaves the write as it was.
  const replay = table.finish === before.table.finish ? null : replayOf(after);
  const rows = replay && onMatchEnd?.({ code: write.code, room: after, replay, at: write.at });
  const text = JSON.stringify(entry);

  write.entries.push(text);
  if (entry.whole) write.base = after.seq;
  if (table === before.table) return text.length;
  if (isLeisurely(after) !== isLeisurely(before)) write.leisurely = isLeisurely(after);
  const listing = listingOf(after);
  if (entry.whole || !jsonEqual(listing, listingOf(before))) Object.assign(write, listing);
  if (!replay) return text.length;

  const finished = {
    id: replay.id,
    match: replay.match,
    replay: JSON.stringify(replay),
    publicFrom: format.privateReplays ? null : (table.preset?.privateUntil ?? 0),
    owner: table.host,
  };
  (write.finished ??= []).push(finished);
  (write.rows ??= []).push(...(rows ?? []));
  return text.length + finished.replay.length;
}
