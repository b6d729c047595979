import type { Seat } from '../game.ts';
import { deadlineOf, type Deadline } from './deadline.ts';
import {
  change,
  isPresent,
  unchanged,
  type Attendance,
  type Context,
  type Decision,
} from './decision.ts';
import { heirOf, unseat } from './leaving.ts';
import { begin, changeOrRematch, stop } from './matches.ts';
import { move } from './moves.ts';
import { phaseOf, type Room } from './room.ts';
import { amend } from './table.ts';

/** Something that a room does by itself, when its time comes. */
export interface Chore {
  at: number;
  perform(context: Context): Decision;
}

const HOST_PATIENCE_MS = 20_000;
const STRANGER_PATIENCE_MS = 10_000;

/** The chore that is due first, bots' moves aside. */
export function nextChore(room: Room, attendance: Attendance): Chore | null {
  let first: Chore | null = null;
  for (const find of [giveSeatsBack, passHost, dropAbsentStranger, runOutOfTime]) {
    const chore = find(room, attendance);
    if (chore && (!first || chore.at < first.at)) first = chore;
  }
  return first;
}

/** Does the chore that is due, if one still is: a player or another node may have got there first. */
export function tend(room: Room, context: Context): Decision {
  const chore = nextChore(room, context.attendance);
  return chore && chore.at <= context.now ? chore.perform(context) : unchanged(room);
}

/** When the bot in this seat should move, or `null` if none is waited on there. */
export function botMoveAt({ table, play, game }: Room, seat: Seat): number | null {
  const waitingOn: Seat[] = play?.status.waitingOn ?? [];
  if (!play || !table.seats[seat]?.bot || !waitingOn.includes(seat)) return null;
  // An uneven beat, from three quarters of the pace to five quarters, feels less like a machine.
  const beat = 0.75 + ((((play.moves[seat] ?? 0) + seat) * 7) % 11) / 20;
  return (play.awaitedSince[seat] ?? 0) + Math.round(game.bot.pace * beat);
}

function giveSeatsBack(room: Room, attendance: Attendance): Chore | null {
  const { seats } = room.table;
  const back = seats.find(({ bot, guest }) => bot && isPresent(guest, { attendance }));
  if (!back) return null;
  const returned = amend(seats, ({ guest }) => guest === back.guest, { bot: null });
  return {
    at: 0,
    perform: (context) =>
      changeOrRematch(room, { seats: returned, resumedAt: context.now }, context),
  };
}

function passHost(room: Room, attendance: Attendance): Chore | null {
  const since = attendance.absentSince(room.table.host);
  const host = since === null ? null : heirOf(room, { attendance });
  if (since === null || host === null) return null;
  return { at: since + HOST_PATIENCE_MS, perform: (context) => change(room, { host }, context) };
}

/** Between a public table's matches, no one waits for a stranger who has gone. */
function dropAbsentStranger(room: Room, attendance: Attendance): Chore | null {
  const { table } = room;
  if (!table.public || phaseOf(room) === 'playing') return null;
  for (const player of table.seats) {
    const since = player.guest === null ? null : attendance.absentSince(player.guest);
    if (since === null) continue;
    const at = Math.max(since, table.seatedAt) + STRANGER_PATIENCE_MS;
    return { at, perform: (context) => unseat(room, [player], context) };
  }
  return null;
}

function runOutOfTime(room: Room): Chore | null {
  const deadline = deadlineOf(room);
  return deadline && { at: deadline.at, perform: (context) => expire(room, deadline, context) };
}

function expire(room: Room, { kind }: Deadline, context: Context): Decision {
  const { table, play, game } = room;
  if (kind === 'start') return begin(room, table, context);
  if (kind !== 'turn') return stop(room, context);
  const seat = play?.status.waitingOn[0] ?? 0;
  const command = { match: table.match, seat, n: play?.moves[seat] ?? 0, move: game.timeoutMove };
  return move(room, { by: 'clock' }, command, context);
}
