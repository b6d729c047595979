import { isRefusal, refuse, type CommandOf } from '@tumbletile/protocol';
import {
  accept,
  change,
  isPresent,
  unchanged,
  type Accepted,
  type Context,
  type Decision,
} from './decision.ts';
import { changeOrRematch } from './matches.ts';
import { moveEntry } from './moves.ts';
import type { Room } from './room.ts';
import { USUAL_STRENGTH } from './seating.ts';
import { amend, seatsOf, type GuestId, type Player, type Table } from './table.ts';

/**
 * Takes players out for good. In the lobby their seats go. In a match seat numbers are fixed, so
 * the seat forfeits if the game has a way to, and otherwise a bot plays it out.
 */
export function unseat(
  room: Room,
  leavers: readonly Player[],
  context: Context,
  also: Partial<Table> = {},
): Accepted {
  const { table, game } = room;
  const leaves = (player: Player): boolean => leavers.includes(player);
  if (!table.start) {
    return change(
      room,
      { ...also, seats: table.seats.filter((player) => !leaves(player)), seatedAt: context.now },
      context,
    );
  }
  const gone = { guest: null, left: true, ready: false };
  if (table.finish)
    return changeOrRematch(room, { ...also, seats: amend(table.seats, leaves, gone) }, context);

  const changes = {
    ...also,
    seats: amend(table.seats, leaves, { ...gone, bot: game.forfeit ? null : USUAL_STRENGTH }),
  };
  const forfeit = game.forfeit
    ? moveEntry(room, table.seats.findIndex(leaves), game.forfeit, undefined, context)
    : null;
  if (!forfeit || isRefusal(forfeit)) return change(room, changes, context);
  return accept(room, { ...forfeit, table: { ...forfeit.table, ...changes } }, context);
}

/** Who could host in the host's place: a seated person who is here. A classroom stays its teacher's. */
export function heirOf(
  { table, format }: Room,
  context: Pick<Context, 'attendance'>,
): GuestId | null {
  if (format.supervised) return null;
  return (
    table.seats.find(({ guest }) => guest !== table.host && isPresent(guest, context))?.guest ??
    null
  );
}

export function leave(
  room: Room,
  guest: GuestId,
  { player: id }: CommandOf<'leave'>,
  context: Context,
): Decision {
  const { table } = room;
  const leavers = table.seats.filter(
    (player) => player.guest === guest && (id === undefined || player.id === id),
  );
  if (id !== undefined && leavers.length === 0)
    return refuse('not-your-seat', 'That is not your seat.');
  const heir = id === undefined && guest === table.host ? heirOf(room, context) : null;
  const also = heir ? { host: heir } : {};
  if (leavers.length > 0) return unseat(room, leavers, context, also);
  return heir ? change(room, also, context) : unchanged(room);
}

export function remove(room: Room, player: Player, context: Context): Decision {
  if (room.table.public && isPresent(player.guest, context)) {
    return refuse('player-present', 'At a public table, only a player who is away can be removed.');
  }
  return unseat(room, [player], context);
}

function reassign(room: Room, player: Player, to: Partial<Player>, context: Context): Decision {
  if (player.guest === null) return refuse('bad-request', `${player.name} is a bot.`);
  if (isPresent(player.guest, context))
    return refuse('player-present', `${player.name} is still here.`);
  return changeOrRematch(
    room,
    { seats: amend(room.table.seats, (other) => other === player, to) },
    context,
  );
}

export function handToBot(room: Room, player: Player, context: Context): Decision {
  return reassign(room, player, { bot: USUAL_STRENGTH }, context);
}

export function giveSeat(room: Room, player: Player, watcher: GuestId, context: Context): Decision {
  const { table, format } = room;
  if (player.guest === watcher) return unchanged(room);
  const eligible =
    isPresent(watcher, context) &&
    seatsOf(table, watcher).length === 0 &&
    !(format.supervised && watcher === table.host);
  if (!eligible) return refuse('bad-request', 'A seat can only go to someone who is watching.');
  return reassign(room, player, { guest: watcher, bot: null }, context);
}
