import type { CommandOf, Refusal } from '@tumbletile/protocol';
import { editionOf } from '../editions.ts';
import type { Game } from '../game.ts';
import { commitmentTo } from '../hashes.ts';
import { refuse } from '../messages/index.ts';
import {
  accept,
  change,
  isPresent,
  unchanged,
  type Accepted,
  type Context,
  type Decision,
} from './decision.ts';
import { whyNoHurry } from './leisurely.ts';
import { nextLobby, reseat } from './lobby.ts';
import { latestGame, phaseOf, type Room } from './room.ts';
import { seatsOf, staying, updateSeats, type Deal, type GuestId, type Table } from './table.ts';

function tooFew({ format }: Room, table: Table): Refusal | null {
  const missing = format.minSeats - staying(table).length;
  if (missing <= 0) return null;
  return refuse('too-few-players', 'room.needs-players', { missing });
}

function dealFor(game: Game, lobby: Table, nonces: string[], context: Context): Deal | null {
  if (lobby.preset) return lobby.preset;
  // A separate random stream, so that choosing a deal does not advance the one that verifiers replay.
  const random = context.random({ secret: lobby.secret.value, nonces: [...nonces, 'deal'] }, 0);
  return game.choose?.(lobby.options, lobby.match - 1, random) ?? null;
}

/** Starts the coming match with those who are at `table`. */
export function begin(room: Room, table: Table, context: Context): Decision {
  const refusal = tooFew(room, table);
  if (refusal) return refusal;
  const game = latestGame(table, context.games);
  const next = nextLobby(table, context);
  const lobby = { ...next, ...reseat(next, room.format) };
  const secret = lobby.secret.value;
  const nonces = lobby.seats.map((player) => player.nonce);
  const deal = dealFor(game, lobby, nonces, context);
  const random = context.random({ secret, nonces }, 0);
  const events = game.open(game.setup(lobby.options, nonces.length), random, deal?.content ?? null);
  const whole: Table = {
    ...lobby,
    seats: updateSeats(lobby.seats, () => true, { nonce: '' }),
    start: {
      at: context.now,
      nonces,
      ...editionOf(game, lobby.options),
      deal: deal && { ...deal, commitment: commitmentTo(secret, deal.content) },
    },
  };
  return accept(
    room,
    { at: context.now, whole, step: { type: 'open', events }, counter: random.counter },
    context,
  );
}

export function start(room: Room, context: Context): Decision {
  const phase = phaseOf(room);
  if (phase === 'playing') return refuse('wrong-phase', 'room.already-started');
  if (phase === 'finished' && !room.format.supervised) {
    return refuse('wrong-phase', 'room.await-rematch');
  }
  return begin(room, room.table, context);
}

/** Makes a change to the seats, and starts the rematch if that leaves no one to wait for. */
export function changeOrRematch(room: Room, changes: Partial<Table>, context: Context): Accepted {
  const table = { ...room.table, ...changes };
  const people = staying(table).filter((player) => !player.bot);
  const allReady = table.finish && people.length > 0 && people.every((player) => player.ready);
  const begun = allReady && !room.format.supervised ? begin(room, table, context) : null;
  return begun?.ok ? begun : change(room, changes, context);
}

export function rematch(
  room: Room,
  guest: GuestId,
  { nonce }: CommandOf<'rematch'>,
  context: Context,
): Decision {
  const { table } = room;
  const own = seatsOf(table, guest);
  if (own.length === 0) return refuse('not-your-seat', 'room.sit-for-next');
  if (!table.finish) return refuse('wrong-phase', 'room.rematch-early');
  if (room.format.supervised) return refuse('not-host', 'room.host-starts');
  if (own.every((seat) => table.seats[seat]?.ready)) return unchanged(room);
  const seats = updateSeats(table.seats, (player) => player.guest === guest, {
    ready: true,
    bot: null,
    ...(nonce && { nonce }),
  });
  const asked = table.leisurely && { rematchAskedAt: context.now };
  return tooFew(room, table) ?? changeOrRematch(room, { seats, ...asked }, context);
}

/** Ends the match as it stands. */
export function stop(room: Room, context: Context): Decision {
  const { play, game } = room;
  if (!play || play.status.result) return refuse('wrong-phase', 'room.no-match');
  const events = game.stop?.(play.state);
  if (!events) return refuse('forbidden', 'room.game-cannot-stop');
  return accept(room, { at: context.now, step: { type: 'stop', events } }, context);
}

/** Begins the rematch without those who did not ask for it, or opens its lobby if too few did. */
export function rematchWithoutStragglers(room: Room, context: Context): Decision {
  const seats = updateSeats(room.table.seats, ({ ready, bot }) => !ready && !bot, { left: true });
  const table = { ...room.table, seats };
  if (!tooFew(room, table)) return begin(room, table, context);
  // Someone who is waiting must be able to add a bot or change the game.
  const waiting = seats.flatMap(({ ready, guest }) => (ready && guest) || []);
  const host = waiting.includes(table.host) ? undefined : waiting[0];
  // An owner who is here would take the role straight back. One who is away gets it on returning.
  const owner = table.owner === null || isPresent(table.owner, context) ? host : table.owner;
  const lobby = { ...nextLobby(table, context), ...(host && { host, owner }) };
  const whole = { ...lobby, ...reseat(lobby, room.format), seatedAt: context.now };
  return accept(room, { at: context.now, whole }, context);
}

/** Puts those who keep a player waiting on a clock: for the rest of the match, or for the rematch. */
export function lastCall(room: Room, guest: GuestId, context: Context): Decision {
  const { play, table, game, format } = room;
  const own = seatsOf(table, guest);
  if (own.length === 0) return refuse('not-your-seat', 'room.call-players-only');
  const tooSoon = whyNoHurry(room, context.now);
  if (tooSoon) return tooSoon;
  if (table.finish && !format.supervised && own.some((seat) => table.seats[seat]?.ready)) {
    return table.rematchCallAt === null
      ? change(room, { rematchCallAt: context.now }, context)
      : unchanged(room);
  }
  if (!play || play.status.result) return refuse('wrong-phase', 'room.no-match');
  const waitingOn: number[] = play.status.waitingOn;
  const canHurry = (game.stop ?? game.timeoutMove) !== undefined && !format.supervised;
  if (!canHurry || own.some((seat) => waitingOn.includes(seat))) {
    return refuse('forbidden', 'room.call-waiting-only');
  }
  return table.lastCallAt === null
    ? change(room, { lastCallAt: context.now }, context)
    : unchanged(room);
}

/** Notes something about a match that is being played. Everyone sees it, and the replay keeps it. */
export function markMatch(room: Room, match: number, mark: string, context: Context): Decision {
  if (room.table.match !== match || phaseOf(room) !== 'playing')
    return refuse('wrong-phase', 'room.that-match-over');
  const { marks } = room.table;
  return marks.includes(mark)
    ? unchanged(room)
    : change(room, { marks: [...marks, mark] }, context);
}

/** An empty lobby for a first match, with the same game and options, holding nothing of those who played. */
export function reset(room: Room, context: Context): Accepted {
  const whole = {
    ...nextLobby(room.table, context),
    match: 1,
    seats: [],
    benched: [],
    former: [],
    forgotten: [],
    merged: {},
    resets: (room.table.resets ?? 0) + 1,
  };
  return accept(room, { at: context.now, whole }, context);
}
