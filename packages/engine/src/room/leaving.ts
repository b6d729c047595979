import { isRefusal, type CommandOf } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';
import { awaitedOf } from './awaited.ts';
import {
  accept,
  change,
  isPresent,
  unchanged,
  type Accepted,
  type Context,
  type Decision,
} from './decision.ts';
import { rolesAfterLeaving } from './host-role.ts';
import { isLeisurely, whyNoHurry } from './leisurely.ts';
import { reseat, withFormer } from './lobby.ts';
import { changeOrRematch } from './matches.ts';
import { moveEntry } from './moves.ts';
import { phaseOf, type Room } from './room.ts';
import { DEFAULT_STRENGTH } from './seating.ts';
import { isPutOut, seatsOf, updateSeats, type GuestId, type Player, type Table } from './table.ts';

const BARRED_KEPT = 200;
const FORGOTTEN_KEPT = 1000;
export const UNNAMED: Partial<Player> = { removed: true, name: '', asked: '' };

/**
 * Takes players out. In the lobby their seats go. In a match seat numbers are fixed, so the seat
 * forfeits if the game has a way to, and otherwise a bot plays it out. `also` has other changes to
 * the table, in which `seats` keep their places; `mark` is a change to the seats that are left.
 */
export function unseat(
  room: Room,
  leavers: readonly Player[],
  context: Context,
  also: Partial<Table> = {},
  mark: Partial<Player> = {},
): Accepted {
  const { game, format } = room;
  const table = { ...room.table, ...also };
  const leaves = ({ id }: Player): boolean => leavers.some((leaver) => leaver.id === id);
  if (!table.start) {
    const seats = table.seats.filter((player) => !leaves(player));
    const seating = reseat({ ...table, seats }, format);
    const former = withFormer(table, leavers);
    return change(room, { ...also, ...seating, former, seatedAt: context.now }, context);
  }

  const botInSeat = table.finish ? {} : { bot: game.forfeit ? null : DEFAULT_STRENGTH };
  const seats = table.seats.map((player) => {
    if (!leaves(player)) return player;
    const formerGuest = player.guest ?? undefined;
    return { ...player, formerGuest, guest: null, left: true, ready: false, ...botInSeat, ...mark };
  });
  const benched = table.benched.filter(({ guest }) => seats.some((seat) => seat.guest === guest));
  const changes = { ...also, seats, benched };
  if (table.finish) return changeOrRematch(room, changes, context);

  const forfeit = game.forfeit
    ? moveEntry(room, table.seats.findIndex(leaves), game.forfeit, undefined, context)
    : null;
  if (!forfeit || isRefusal(forfeit)) return change(room, changes, context);
  return accept(room, { ...forfeit, table: { ...forfeit.table, ...changes } }, context);
}

export function leave(
  room: Room,
  guest: GuestId,
  { player: id }: CommandOf<'leave'>,
  context: Context,
): Decision {
  const { table } = room;
  const leaves = (player: Player): boolean =>
    player.guest === guest && (id === undefined || player.id === id);
  const leavers = table.seats.filter(leaves);
  const also = id === undefined ? rolesAfterLeaving(room, guest, context) : {};
  if (table.benched.some(leaves)) also.benched = table.benched.filter((player) => !leaves(player));
  if (leavers.length > 0) return unseat(room, leavers, context, also);
  if (Object.keys(also).length > 0) return change(room, also, context);
  return id === undefined ? unchanged(room) : refuse('not-your-seat', 'room.not-your-seat');
}

/** In a supervised room, a player who is removed in mid-match, or with `forget`, leaves no name. */
function expel(
  room: Room,
  players: readonly Player[],
  forget: boolean,
  context: Context,
  also: Partial<Table> = {},
): Accepted {
  if (!room.format.supervised || !(forget || phaseOf(room) === 'playing'))
    return unseat(room, players, context, also, { removed: true });
  const forgotten = withForgotten(
    room.table,
    players.map(({ id }) => id),
  );
  return unseat(room, players, context, { ...also, forgotten }, UNNAMED);
}

function withForgotten({ forgotten }: Table, ids: readonly number[]): number[] {
  return [...new Set([...forgotten, ...ids])].slice(-FORGOTTEN_KEPT);
}

/** Takes a player who has already left out of a supervised room's records. */
export function forgetPlayer(room: Room, id: number, context: Context): Decision {
  const seats = updateSeats(room.table.seats, (player) => player.id === id, UNNAMED);
  return change(room, { seats, forgotten: withForgotten(room.table, [id]) }, context);
}

export function remove(room: Room, player: Player, forget: boolean, context: Context): Decision {
  if (room.table.public && isPresent(player.guest, context))
    return refuse('player-present', 'room.remove-only-away');
  if (player.guest === null && phaseOf(room) === 'playing' && !room.game.forfeit)
    return refuse('wrong-phase', 'room.remove-after', { name: player.name });
  return expel(room, [player], forget, context);
}

/** Removes a guest, seated or watching, and keeps them from coming back. */
export function putOut(room: Room, command: CommandOf<'put-out'>, context: Context): Decision {
  const { table } = room;
  if (table.public) return refuse('forbidden', 'room.put-out-public');
  const named = table.seats.find(({ id }) => id === command.player);
  const guest = command.watcher ?? named?.guest ?? named?.formerGuest;
  if (!guest) return refuse('not-found', 'room.person-gone');
  if ([table.host, table.owner, table.supervisor].includes(guest))
    return refuse('forbidden', 'room.put-out-owner');
  if (isPutOut(table, guest)) return unchanged(room);
  const barred = [...table.barred, guest].slice(-BARRED_KEPT);
  const players = table.seats.filter((player) => player.guest === guest);
  return players.length > 0
    ? expel(room, players, false, context, { barred })
    : change(room, { barred }, context);
}

function reassign(room: Room, player: Player, changes: Partial<Table>, context: Context): Decision {
  if (player.guest === null) return refuse('bad-request', 'room.is-bot', { name: player.name });
  if (isPresent(player.guest, context))
    return refuse('player-present', 'room.still-here', { name: player.name });
  return changeOrRematch(room, changes, context);
}

export function handToBot(room: Room, player: Player, context: Context): Decision {
  const seats = updateSeats(room.table.seats, (other) => other === player, {
    bot: DEFAULT_STRENGTH,
  });
  // In a leisurely room, whoever has done their part may stay away for as long as they like.
  if (isLeisurely(room) && player.guest && !awaitedOf(room).guests.includes(player.guest))
    return refuse('forbidden', 'room.not-awaited', { name: player.name });
  return whyNoHurry(room, context.now) ?? reassign(room, player, { seats }, context);
}

/** Gives an absent player's seat, or with `all` every seat of their device, to someone who is here. */
export function giveSeat(
  room: Room,
  player: Player,
  { watcher, all }: CommandOf<'give-seat'>,
  context: Context,
): Decision {
  const { table, format } = room;
  const from = player.guest;
  if (from === watcher) return unchanged(room);
  // Someone who was given one of a shared device's seats can be given its others.
  const eligible =
    isPresent(watcher, context) &&
    !isPutOut(table, watcher) &&
    seatsOf(table, watcher).every(
      (seat) => format.sharedDevice && table.seats[seat]?.formerGuest === from,
    ) &&
    !(format.supervised && watcher === table.host);
  if (!eligible) return refuse('bad-request', 'room.not-watching');

  const to = { guest: watcher, formerGuest: from ?? undefined, bot: null };
  const seats = updateSeats(
    table.seats,
    (other) => (all ? other.guest === from : other === player),
    to,
  );
  const keepsSeat = seats.some(({ guest }) => guest === from);
  const benched = updateSeats(table.benched, ({ guest }) => guest === from && !keepsSeat, to);
  return reassign(room, player, { seats, benched }, context);
}
