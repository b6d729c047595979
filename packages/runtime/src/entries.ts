import {
  advance,
  membersOf,
  parseEntry,
  replayOf,
  roomFrom,
  type Entry,
  type Games,
  type Replay,
  type Room,
} from '@tumbletile/engine';
import type { FinishedMatch, RoomRecord, RoomWrite } from '@tumbletile/store';
import type { RoomDependencies } from './dependencies.ts';

/** The room after each entry of a record that follows on from `from`, or that starts whole. */
export function roomsAlong(record: RoomRecord, from: Room | null, games: Games): Room[] {
  let room = from;
  return record.entries.map((text) => {
    const entry = parseEntry(text);
    room = room
      ? advance(room, entry, games)
      : roomFrom(entry, record.seq - record.entries.length + 1, games);
    return room;
  });
}

/** Adds an entry to a write, with what the store keeps beside the log. */
export function addToWrite(
  write: RoomWrite,
  entry: Entry,
  before: Room,
  after: Room,
  features: Pick<RoomDependencies, 'onMatchEnd'>,
): void {
  write.entries.push(JSON.stringify(entry));
  if (after.table === before.table) return;
  if (entry.whole) write.base = after.seq;
  write.members = after.table.finish && !after.format.supervised ? [] : membersOf(after.table);
  const replay = after.table.finish === before.table.finish ? null : replayOf(after);
  if (!replay) return;
  (write.finished ??= []).push(finishedMatch(after, replay));
  (write.rows ??= []).push(
    ...features.onMatchEnd({ code: write.code, room: after, replay, at: write.at }),
  );
}

function finishedMatch(room: Room, replay: Replay): FinishedMatch {
  const { host, preset } = room.table;
  return {
    id: replay.id,
    match: replay.match,
    replay: JSON.stringify(replay),
    publicFrom: room.format.privateReplays ? null : (preset?.privateUntil ?? 0),
    owner: host,
  };
}
