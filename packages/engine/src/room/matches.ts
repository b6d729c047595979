import { refuse, type CommandOf, type Refusal } from '@tumbletile/protocol';
import { commitmentTo } from '../hashes.ts';
import {
  accept,
  change,
  drawSecret,
  unchanged,
  type Accepted,
  type Context,
  type Decision,
} from './decision.ts';
import { phaseOf, type Room } from './room.ts';
import { amend, seatsOf, staying, type Deal, type GuestId, type Table } from './table.ts';

/** The table as the lobby of the match that comes next; itself, if it is a lobby. */
export function nextLobby(table: Table, context: Context): Table {
  if (!table.start) return table;
  const { preset } = table;
  return {
    ...table,
    seats: amend(staying(table), () => true, { ready: false }),
    match: table.match + 1,
    secret: table.finish?.nextSecret ?? drawSecret(context),
    // Only a first try at a deal can count.
    preset:
      preset && 'counts' in preset.label
        ? { ...preset, label: { ...preset.label, counts: false } }
        : preset,
    start: null,
    helped: false,
    lastCallAt: null,
    finish: null,
  };
}

function tooFew({ format }: Room, table: Table): Refusal | null {
  const missing = format.minSeats - staying(table).length;
  if (missing <= 0) return null;
  return refuse(
    'too-few-players',
    `This game needs ${missing} more ${missing === 1 ? 'player' : 'players'}.`,
  );
}

function dealFor({ game }: Room, lobby: Table, nonces: string[], context: Context): Deal | null {
  if (lobby.preset) return lobby.preset;
  // A stream of its own, so that choosing takes nothing from the one that a verifier follows.
  const random = context.random({ secret: lobby.secret.value, nonces: [...nonces, 'deal'] }, 0);
  const content = game.choose?.(lobby.options, lobby.match - 1, random) ?? null;
  return content === null ? null : { label: { kind: 'list' }, content };
}

/** Starts the coming match with those who are at `table`. */
export function begin(room: Room, table: Table, context: Context): Decision {
  const refusal = tooFew(room, table);
  if (refusal) return refusal;
  const { game } = room;
  const lobby = nextLobby(table, context);
  const secret = lobby.secret.value;
  const nonces = lobby.seats.map((player) => player.nonce);
  const deal = dealFor(room, lobby, nonces, context);
  const random = context.random({ secret, nonces }, 0);
  const events = game.open(game.setup(lobby.options, nonces.length), random, deal?.content ?? null);
  const whole: Table = {
    ...lobby,
    seats: amend(lobby.seats, () => true, { nonce: '' }),
    start: {
      at: context.now,
      nonces,
      rulesVersion: game.version,
      dictionary: game.dictionary(lobby.options),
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
  if (phase === 'playing') return refuse('wrong-phase', 'The match has already started.');
  if (phase === 'finished' && !room.format.supervised) {
    return refuse(
      'wrong-phase',
      'The match is over: the next starts when everyone has asked for a rematch.',
    );
  }
  return begin(room, room.table, context);
}

/** Makes a change to the seats, and starts the rematch if that leaves no one to wait for. */
export function changeOrRematch(room: Room, changes: Partial<Table>, context: Context): Accepted {
  const table = { ...room.table, ...changes };
  const people = staying(table).filter((player) => !player.bot);
  const allReady = table.finish && people.length > 0 && people.every((player) => player.ready);
  const begun = allReady ? begin(room, table, context) : null;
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
  if (own.length === 0) return refuse('not-your-seat', 'Take a seat to play the next match.');
  if (!table.finish) return refuse('wrong-phase', 'A rematch comes after a match has finished.');
  if (own.every((seat) => table.seats[seat]?.ready)) return unchanged(room);
  const seats = amend(table.seats, (player) => player.guest === guest, {
    ready: true,
    bot: null,
    ...(nonce && { nonce }),
  });
  return tooFew(room, table) ?? changeOrRematch(room, { seats }, context);
}

/** Ends the match as it stands. */
export function stop(room: Room, context: Context): Decision {
  const { play, game } = room;
  if (!play || play.status.result) return refuse('wrong-phase', 'No match is being played.');
  const events = game.stop?.(play.state);
  if (!events) return refuse('forbidden', 'This game cannot be ended early.');
  return accept(room, { at: context.now, step: { type: 'stop', events } }, context);
}

/** Puts those who keep a player waiting on a clock, for the rest of the match. */
export function lastCall(room: Room, guest: GuestId, context: Context): Decision {
  const { play, table, game, format } = room;
  const own = seatsOf(table, guest);
  if (own.length === 0) return refuse('not-your-seat', 'Only a player can call time.');
  if (!play || play.status.result) return refuse('wrong-phase', 'No match is being played.');
  const waitingOn: number[] = play.status.waitingOn;
  const canHurry = (game.stop ?? game.timeoutMove) !== undefined && !format.supervised;
  if (!canHurry || own.some((seat) => waitingOn.includes(seat))) {
    return refuse('forbidden', 'Only a player who is waiting for the others can call time.');
  }
  return table.lastCallAt === null
    ? change(room, { lastCallAt: context.now }, context)
    : unchanged(room);
}

/** Marks a match as played with a hint. */
export function markHelped(room: Room, match: number, context: Context): Decision {
  if (room.table.match !== match || phaseOf(room) !== 'playing')
    return refuse('wrong-phase', 'That match is over.');
  return room.table.helped ? unchanged(room) : change(room, { helped: true }, context);
}

/** An empty lobby with the same game and options, holding nothing of those who played. */
export function reset(room: Room, context: Context): Accepted {
  const whole = { ...nextLobby(room.table, context), seats: [], benched: [] };
  return accept(room, { at: context.now, whole }, context);
}
