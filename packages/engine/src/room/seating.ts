import { distinctName, type CommandOf, type Refusal, type Strength } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';
import {
  accept,
  change,
  unchanged,
  type Accepted,
  type Context,
  type Decision,
} from './decision.ts';
import { phaseOf, type Entry, type Room } from './room.ts';
import { mergedId, staying, updateSeats, type GuestId, type Player, type Table } from './table.ts';

const BOT_NAMES = ['Pip', 'Dot', 'Bolt', 'Cog'];
export const DEFAULT_STRENGTH: Strength = 'medium';

/** Where strangers or children will see a name, it must be fit to be shown. */
export function screenName(
  { table, format }: Room,
  name: string,
  context: Pick<Context, 'isOffensive'>,
): Refusal | null {
  // A supervisor's records use the seats' names, whatever game the room has gone on to.
  const screened =
    table.public || table.supervisor || format.screenNames || table.preset?.screenNames;
  return screened && context.isOffensive(name) ? refuse('bad-request', 'room.name-unfit') : null;
}

/** Why a newcomer could not sit now, if there is a reason. */
export function whyClosed(room: Room, guest: GuestId | null): Refusal | null {
  const { table, format } = room;
  if (phaseOf(room) === 'playing' && !format.lateJoin) {
    return refuse('wrong-phase', 'room.started-watch');
  }
  // Those who left keep their seats until the match goes, so those are bounded too.
  if (staying(table).length >= format.maxSeats || table.seats.length >= 2 * format.maxSeats) {
    return refuse('room-full', 'room.full');
  }
  if (table.locked && guest !== table.host) return refuse('room-locked', 'room.locked');
  return null;
}

type Newcomer = Pick<Player, 'asked' | 'guest' | 'bot' | 'nonce'>;

/** After a merge, an old id may stand for someone who is seated. The guest is then someone else. */
function isFree(table: Table, id: number): boolean {
  return staying(table).every((player) => mergedId(table, player.id) !== mergedId(table, id));
}

/** The seat that this guest left during or after the match. On a shared device, the one of this name. */
function seatLeftBy(
  { table, format }: Room,
  guest: GuestId | null,
  name: string,
): Player | undefined {
  const left = table.seats.filter(
    (player) => player.formerGuest === guest && isFree(table, player.id),
  );
  const namesake = left.find((player) => player.name === name || player.asked === name);
  return namesake ?? (format.sharedDevice ? undefined : left[0]);
}

/** The id and wins that a newcomer has had here before, or new ones, and what that changes. */
function identify(
  room: Room,
  { guest, asked }: Newcomer,
): [Pick<Player, 'id' | 'wins'>, Partial<Table>] {
  const { benched, former, nextPlayer } = room.table;
  const waiting = benched.find((player) => player.guest === guest && player.name === asked);
  if (waiting) return [waiting, { benched: benched.filter((player) => player !== waiting) }];
  // A shared device's players come and go, so its former ones may be other people.
  const before = former.findLast((player) => player.guest === guest);
  if (before && !room.format.sharedDevice && isFree(room.table, before.id))
    return [before, { former: former.filter((player) => player !== before) }];
  return [{ id: nextPlayer, wins: 0 }, { nextPlayer: nextPlayer + 1 }];
}

function seatPlayer(room: Room, newcomer: Newcomer, context: Context): Accepted {
  const { table, game, play } = room;
  const old = seatLeftBy(room, newcomer.guest, newcomer.asked);
  const [{ id, wins }, changes] = old ? [old, {} as Partial<Table>] : identify(room, newcomer);
  const taken = table.seats.filter((player) => player !== old).map((player) => player.name);
  const name = distinctName(newcomer.asked, taken);
  const midMatch = play !== null && !table.finish;
  // A latecomer has not seen the next match's commitment, so a nonce from them would prove nothing.
  const nonce = midMatch ? '' : newcomer.nonce;
  const player: Player = { ...newcomer, id, name, nonce, ready: false, left: false, wins };

  const seat = old ? table.seats.indexOf(old) : table.seats.length;
  changes.seats = table.seats.toSpliced(seat, 1, player);
  changes.seatedAt = context.now;
  if (table.forgotten.includes(id))
    changes.forgotten = table.forgotten.filter((other) => other !== id);
  // Whoever opened a public table may have been seated at another, so its first player hosts it.
  if (table.public && table.seats.length === 0 && player.guest)
    changes.host = changes.owner = player.guest;
  const entry: Entry = { at: context.now, table: changes };
  const events = midMatch && !old && game.admit?.(play.state);
  if (events) entry.step = { type: 'admit', events };
  return { ...accept(room, entry, context), seat };
}

export function sit(
  room: Room,
  guest: GuestId,
  { name, nonce = '', another }: CommandOf<'sit'>,
  context: Context,
): Decision {
  const { table, format } = room;
  const own = table.seats.filter((player) => player.guest === guest);
  // With `another`, only the nonce can show that this is the same command, sent again.
  const same = another
    ? own.find((player) => player.asked === name && nonce !== '' && player.nonce === nonce)
    : (own.find((player) => player.asked === name) ?? own.find((player) => player.name === name));
  if (same) return { ...offerNonce(room, same, nonce, context), seat: table.seats.indexOf(same) };

  if (format.supervised && guest === table.host)
    return refuse('forbidden', 'room.host-takes-no-seat');
  if (own[0] && (!format.sharedDevice || table.public)) {
    return refuse('already-seated', 'room.already-seated', { name: own[0].name });
  }
  return (
    whyClosed(room, guest) ??
    screenName(room, name, context) ??
    seatPlayer(room, { asked: name, guest, bot: null, nonce }, context)
  );
}

/** Sitting again gives a nonce to a seat that has none. It cannot be replaced, or a player could try several. */
function offerNonce(room: Room, player: Player, nonce: string, context: Context): Accepted {
  if (!nonce || player.nonce || phaseOf(room) === 'playing') return unchanged(room);
  return change(
    room,
    { seats: updateSeats(room.table.seats, (other) => other === player, { nonce }) },
    context,
  );
}

export function addBot(
  room: Room,
  { strength = DEFAULT_STRENGTH, name }: CommandOf<'add-bot'>,
  context: Context,
): Decision {
  const { table } = room;
  if (table.start) return refuse('wrong-phase', 'room.bots-in-lobby');
  const asked =
    name ?? BOT_NAMES.find((free) => table.seats.every((player) => player.name !== free)) ?? 'Bot';
  return (
    whyClosed(room, table.host) ??
    screenName(room, asked, context) ??
    seatPlayer(room, { asked, guest: null, bot: strength, nonce: '' }, context)
  );
}

export function rename(room: Room, player: Player, asked: string, context: Context): Decision {
  const { seats } = room.table;
  const name = distinctName(
    asked,
    seats.filter((other) => other !== player).map((other) => other.name),
  );
  if (name === player.name) return unchanged(room);
  // Only a supervisor renames in a supervised room, and knows the players' real names.
  return (
    (room.format.supervised ? null : screenName(room, name, context)) ??
    change(room, { seats: updateSeats(seats, (other) => other === player, { name }) }, context)
  );
}
