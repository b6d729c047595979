import type { Seat } from '../game.ts';
import { deadlineOf, type Deadline } from './deadline.ts';
import {
  change,
  isPresent,
  unchanged,
  type Context,
  type Decision,
  type PresenceLookup,
} from './decision.ts';
import { nextHost, rolesAfterLeaving } from './host-role.ts';
import { unseat } from './leaving.ts';
import { isLeisurely } from './leisurely.ts';
import { begin, changeOrRematch, rematchWithoutStragglers, stop } from './matches.ts';
import { move } from './moves.ts';
import type { Room } from './room.ts';
import { membersOf, updateSeats, type GuestId } from './table.ts';

/** Something that a room does by itself, when its time comes. */
interface TimedAction {
  at: number;
  perform(context: Context): Decision;
}

const HOST_AWAY_MS = 20_000;
const STRANGER_AWAY_MS = 10_000;

function nextAction(room: Room, presence: PresenceLookup): TimedAction | null {
  let first: TimedAction | null = null;
  for (const find of [giveSeatsBack, changeHost, dropAbsentStranger, runOutOfTime]) {
    const action = find(room, presence);
    if (action && (!first || action.at < first.at)) first = action;
  }
  return first;
}

/** When the room next has something to do by itself, bots' moves aside. */
export function dueAt(room: Room, presence: PresenceLookup): number | null {
  return nextAction(room, presence)?.at ?? null;
}

/** Does what is due, if anything still is: a player or another node may have got there first. */
export function runDue(room: Room, context: Context): Decision {
  const action = nextAction(room, context.presence);
  return action && action.at <= context.now ? action.perform(context) : unchanged(room);
}

/** When the bot in this seat should move, or `null` if none is waited on there. */
export function botMoveAt({ table, play, game }: Room, seat: Seat): number | null {
  const waitingOn: Seat[] = play?.status.waitingOn ?? [];
  if (!play || !table.seats[seat]?.bot || !waitingOn.includes(seat)) return null;
  // The delay varies from 0.75 to 1.25 times the pace, so that the bot seems less mechanical.
  const variation = 0.75 + ((((play.moves[seat] ?? 0) + seat) * 7) % 11) / 20;
  return (play.awaitedSince[seat] ?? 0) + Math.round(game.bot.pace * variation);
}

function giveSeatsBack(room: Room, presence: PresenceLookup): TimedAction | null {
  const { seats } = room.table;
  const back = seats.find(({ bot, guest }) => bot && isPresent(guest, { presence }));
  if (!back) return null;
  const returned = updateSeats(seats, ({ guest }) => guest === back.guest, { bot: null });
  return {
    at: 0,
    perform: (context) =>
      changeOrRematch(room, { seats: returned, resumedAt: context.now }, context),
  };
}

/** The owner takes the role back on returning, and another player takes it while the host is away. */
function changeHost(room: Room, presence: PresenceLookup): TimedAction | null {
  const { host, owner } = room.table;
  const handTo = (guest: GuestId, at: number): TimedAction => ({
    at,
    perform: (context) => change(room, { host: guest, owner: owner ?? guest }, context),
  });
  if (owner !== null && owner !== host && isPresent(owner, { presence })) return handTo(owner, 0);
  if (isLeisurely(room) && membersOf(room.table).includes(host)) return null;
  const since = presence.absentSince(host);
  const standIn = since === null ? null : nextHost(room, { presence });
  return since === null || standIn === null ? null : handTo(standIn, since + HOST_AWAY_MS);
}

/** At a public table, no one waits for a stranger who has gone, in the lobby or for the rematch. */
function dropAbsentStranger(room: Room, presence: PresenceLookup): TimedAction | null {
  const { table } = room;
  if (!table.public || (table.start && !table.seats.some(({ ready }) => ready))) return null;
  for (const player of table.seats) {
    const { guest } = player;
    const since = guest === null ? null : presence.absentSince(guest);
    if (guest === null || since === null) continue;
    return {
      at: Math.max(since, table.seatedAt) + STRANGER_AWAY_MS,
      perform: (context) =>
        unseat(room, [player], context, rolesAfterLeaving(room, guest, context)),
    };
  }
  return null;
}

function runOutOfTime(room: Room): TimedAction | null {
  const deadline = deadlineOf(room);
  return deadline && { at: deadline.at, perform: (context) => expire(room, deadline, context) };
}

function expire(room: Room, { kind }: Deadline, context: Context): Decision {
  const { table, play, game } = room;
  if (table.finish) return rematchWithoutStragglers(room, context);
  if (kind === 'start') return begin(room, table, context);
  if (kind !== 'turn') return stop(room, context);
  const seat = play?.status.waitingOn[0] ?? 0;
  const command = { match: table.match, seat, n: play?.moves[seat] ?? 0, move: game.timeoutMove };
  return move(room, { by: 'clock' }, command, context);
}
