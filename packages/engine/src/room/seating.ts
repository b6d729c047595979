import {
  distinctName,
  refuse,
  type CommandOf,
  type Refusal,
  type Strength,
} from '@tumbletile/protocol';
import {
  accept,
  change,
  unchanged,
  type Accepted,
  type Context,
  type Decision,
} from './decision.ts';
import { phaseOf, type Entry, type Room } from './room.ts';
import { amend, staying, type GuestId, type Player, type Table } from './table.ts';

const BOT_NAMES = ['Pip', 'Dot', 'Bolt', 'Cog'];
export const USUAL_STRENGTH: Strength = 'medium';

/** Among strangers and in a class, a name must be fit to be shown. */
export function screenName(
  { table, format }: Room,
  name: string,
  context: Pick<Context, 'isOffensive'>,
): Refusal | null {
  const screened = table.public || format.supervised || table.preset?.label.kind === 'daily';
  return screened && context.isOffensive(name)
    ? refuse('bad-request', 'That name cannot be used here: choose another.')
    : null;
}

/** Why a newcomer could not sit now, if there is a reason. */
export function whyClosed(room: Room, guest: GuestId | null): Refusal | null {
  const { table, format } = room;
  if (phaseOf(room) === 'playing' && !format.supervised) {
    return refuse('wrong-phase', 'The match has started. You can watch, and sit for the next one.');
  }
  // Those who left keep their seats until the match goes, so those are bounded too.
  if (staying(table).length >= format.maxSeats || table.seats.length >= 2 * format.maxSeats) {
    return refuse('room-full', 'Every seat is taken. You can watch.');
  }
  if (table.locked && guest !== table.host)
    return refuse('room-locked', 'The host has locked this room. You can watch.');
  return null;
}

function seatPlayer(
  room: Room,
  newcomer: Pick<Player, 'asked' | 'guest' | 'bot' | 'nonce'>,
  context: Context,
): Accepted {
  const { table, game, play } = room;
  const name = distinctName(
    newcomer.asked,
    table.seats.map((player) => player.name),
  );
  const events = play && !table.finish && game.admit?.(play.state);
  // A latecomer has not seen the next match's commitment, so a nonce from them would prove nothing.
  const nonce = events ? '' : newcomer.nonce;
  const player: Player = {
    ...newcomer,
    id: table.nextPlayer,
    name,
    nonce,
    ready: false,
    left: false,
    wins: 0,
  };
  const changes: Partial<Table> = {
    seats: [...table.seats, player],
    nextPlayer: player.id + 1,
    seatedAt: context.now,
  };
  // Whoever opened a public table may have been seated at another, so its first player hosts it.
  if (table.public && table.seats.length === 0 && player.guest) changes.host = player.guest;
  const entry: Entry = { at: context.now, table: changes };
  if (events) entry.step = { type: 'admit', events };
  return { ...accept(room, entry, context), seat: table.seats.length };
}

export function sit(
  room: Room,
  guest: GuestId,
  { name, nonce = '' }: CommandOf<'sit'>,
  context: Context,
): Decision {
  const { table, format } = room;
  const own = table.seats.filter((player) => player.guest === guest);
  const same =
    own.find((player) => player.asked === name) ?? own.find((player) => player.name === name);
  if (same) return { ...offerNonce(room, same, nonce, context), seat: table.seats.indexOf(same) };

  if (format.supervised && guest === table.host)
    return refuse('forbidden', 'The host of a classroom takes no seat.');
  if (own[0] && (!format.sharedDevice || table.public)) {
    return refuse('already-seated', `You already have a seat here, as ${own[0].name}.`);
  }
  return (
    whyClosed(room, guest) ??
    screenName(room, name, context) ??
    seatPlayer(room, { asked: name, guest, bot: null, nonce }, context)
  );
}

/** Sitting again gives a nonce to a seat that has none. The first one stands, so no one can shop. */
function offerNonce(room: Room, player: Player, nonce: string, context: Context): Accepted {
  if (!nonce || player.nonce || phaseOf(room) === 'playing') return unchanged(room);
  return change(
    room,
    { seats: amend(room.table.seats, (other) => other === player, { nonce }) },
    context,
  );
}

export function addBot(
  room: Room,
  { strength = USUAL_STRENGTH }: CommandOf<'add-bot'>,
  context: Context,
): Decision {
  const { table } = room;
  if (table.start) return refuse('wrong-phase', 'Bots are added in the lobby.');
  const asked =
    BOT_NAMES.find((name) => table.seats.every((player) => player.name !== name)) ?? 'Bot';
  return (
    whyClosed(room, table.host) ??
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
  return (
    screenName(room, name, context) ??
    change(room, { seats: amend(seats, (other) => other === player, { name }) }, context)
  );
}
