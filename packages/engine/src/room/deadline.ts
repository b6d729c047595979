import type { Countdown } from '@tumbletile/protocol';
import { change, unchanged, type Accepted, type Context } from './decision.ts';
import { isLeisurely } from './leisurely.ts';
import type { Play, Room } from './room.ts';
import type { Table } from './table.ts';

export interface Deadline {
  kind: Countdown['kind'];
  seconds: number;
  at: number;
}

const LAST_CALL_SECONDS = 60;
const CALLED_TURN_SECONDS = 20;
const CALLED_REMATCH_SECONDS = 20;
const PUBLIC_START_SECONDS = { full: 3, filling: 15 };

function deadlineAfter(kind: Deadline['kind'], seconds: number, ...since: number[]): Deadline {
  return { kind, seconds, at: Math.max(...since) + seconds * 1000 };
}

/** The countdown that runs out first. It follows from what is stored, so every node agrees on it. */
export function deadlineOf(room: Room): Deadline | null {
  const { table, play } = room;
  if (!play || !table.start) return startDeadline(room);
  if (table.finish) return rematchDeadline(table);
  const idle = idleDeadline(room, play);
  const match = matchDeadline(room);
  return idle && (!match || idle.at < match.at) ? idle : match;
}

export function matchDeadline({ table: { start }, format }: Room): Deadline | null {
  return start && format.matchSeconds !== null
    ? deadlineAfter('match', format.matchSeconds, start.at)
    : null;
}

function startDeadline({ table, format }: Room): Deadline | null {
  if (!table.public || table.seats.length < 2) return null;
  const seconds = PUBLIC_START_SECONDS[table.seats.length < format.maxSeats ? 'filling' : 'full'];
  return deadlineAfter('start', seconds, table.seatedAt, table.resumedAt);
}

function rematchDeadline({ rematchCallAt, resumedAt, seats }: Table): Deadline | null {
  return rematchCallAt !== null && seats.some(({ ready }) => ready)
    ? deadlineAfter('start', CALLED_REMATCH_SECONDS, rematchCallAt, resumedAt)
    : null;
}

function idleDeadline(room: Room, { status, awaitedSince }: Play): Deadline | null {
  const { table, format, game } = room;
  const { lastCallAt, resumedAt } = table;
  if (lastCallAt !== null && game.stop) {
    const since = status.waitingOn.map((seat) => awaitedSince[seat] ?? 0);
    return deadlineAfter('last-call', LAST_CALL_SECONDS, lastCallAt, resumedAt, ...since);
  }
  const seat = status.waitingOn[0];
  if (seat === undefined || table.seats[seat]?.bot) return null;
  const since = awaitedSince[seat] ?? 0;
  if (format.turnSeconds !== null && !isLeisurely(room))
    return deadlineAfter('turn', format.turnSeconds, since, resumedAt);
  return lastCallAt === null
    ? null
    : deadlineAfter('turn', CALLED_TURN_SECONDS, since, resumedAt, lastCallAt);
}

/**
 * Resumes a room after a time in which no one could play. A turn's or a start's countdown restarts.
 * A match's own clock runs on while players are merely away, but not from `lostSince`: the time
 * when the server stopped working, or what its clock read before it jumped, either way.
 */
export function resume(room: Room, context: Context, lostSince?: number): Accepted {
  const { table } = room;
  const { now } = context;
  const setBack = room.at > now;
  // The last entry shows that the room was working then, so two nodes never credit the same time.
  const stoppedAt = Math.max(room.at, Math.min(lostSince ?? now, setBack ? Infinity : now));
  const changes: Partial<Table> = {};
  if (table.start && !table.finish && stoppedAt !== now && matchDeadline(room))
    changes.start = { ...table.start, at: table.start.at + now - stoppedAt };
  if (setBack) {
    changes.seatedAt = Math.min(table.seatedAt, now);
    changes.lastCallAt = table.lastCallAt && Math.min(table.lastCallAt, now);
    changes.rematchCallAt = table.rematchCallAt && Math.min(table.rematchCallAt, now);
  }
  // In a leisurely room, a clock runs only for the sitting in which someone started it.
  const lapses = isLeisurely(room) && (table.lastCallAt ?? table.rematchCallAt) !== null;
  if (lapses) changes.lastCallAt = changes.rematchCallAt = null;
  const countingDown = (deadlineOf(room)?.kind ?? 'match') !== 'match';
  return countingDown || lapses || setBack || changes.start
    ? change(room, { ...changes, resumedAt: now }, context)
    : unchanged(room);
}
