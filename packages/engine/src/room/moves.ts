import { isRefusal, parse, type CommandOf, type Refusal } from '@tumbletile/protocol';
import { jsonEqual } from '../equal.ts';
import type { Seat } from '../game.ts';
import { refuse } from '../messages/index.ts';
import type { Step } from '../replay.ts';
import { matchDeadline } from './deadline.ts';
import { accept, type Context, type Decision } from './decision.ts';
import type { Entry, Room } from './room.ts';
import type { GuestId } from './table.ts';

/** Who makes a move: a guest, or the server for a bot or for a player out of time. */
export type Mover = { guest: GuestId } | { by: 'bot' | 'clock' };

export type MoveCommand = Omit<CommandOf<'move'>, 'type'>;

function mayMove({ table }: Room, seat: Seat, mover: Mover): boolean {
  const player = table.seats[seat];
  if (!player) return false;
  return 'guest' in mover
    ? player.guest === mover.guest
    : mover.by === 'clock' || player.bot !== null;
}

function checkTiming({ table, play }: Room, { match, seat, n }: MoveCommand): Refusal | null {
  const lead = match - table.match || n - (play?.moves[seat] ?? 0);
  if (lead < 0) return refuse('stale', 'room.move-stale');
  if (lead > 0) return refuse('out-of-order', 'room.move-early');
  return null;
}

/** Checks and decides a move, whether a guest, a bot or the clock makes it. */
export function move(room: Room, mover: Mover, command: MoveCommand, context: Context): Decision {
  const { seat } = command;
  // A move from another match may be one of another game, and is refused for its timing alone.
  const parsed =
    command.match === room.table.match ? parse(room.game.move, command.move, 'A move') : null;
  if (isRefusal(parsed)) return parsed;
  if (!mayMove(room, seat, mover)) return refuse('not-your-seat', 'room.not-your-seat');
  const entry =
    checkTiming(room, command) ??
    moveEntry(room, seat, parsed, 'by' in mover ? mover.by : undefined, context);
  return isRefusal(entry) ? entry : accept(room, entry, context);
}

export function moveEntry(
  room: Room,
  seat: Seat,
  move: unknown,
  by: 'bot' | 'clock' | undefined,
  context: Context,
): Entry | Refusal {
  const { table, game, play } = room;
  const { start } = table;
  if (!play || !start) return refuse('wrong-phase', 'room.not-started');
  if (play.status.result) return refuse('wrong-phase', 'room.match-over');
  // A room that wakes may get a move before its timer has ended the match.
  if (context.now >= (matchDeadline(room)?.at ?? Infinity))
    return refuse('wrong-phase', 'room.time-up');
  const { waitingOn } = play.status;
  if (!waitingOn.includes(seat)) {
    return refuse('not-your-turn', 'room.not-your-turn', {
      name: table.seats[waitingOn[0] ?? 0]?.name ?? '',
    });
  }

  if (!by && (play.moves[seat] ?? 0) >= context.movesPerSeat && !jsonEqual(move, game.forfeit)) {
    return refuse('forbidden', 'room.moves-used-up', { most: context.movesPerSeat });
  }

  const random = context.random({ secret: table.secret.value, nonces: start.nonces }, play.counter);
  const events = game.decide(play.state, seat, move, random);
  if (isRefusal(events)) return events;
  const step: Step = by
    ? { type: 'move', seat, move, by, events }
    : { type: 'move', seat, move, events };
  const entry: Entry = { at: context.now, step, counter: random.counter };
  // A match played under two fingerprints can be checked against neither.
  if (start.fingerprint && start.fingerprint !== game.fingerprint?.(table.options))
    entry.table = { start: { ...start, fingerprint: null } };
  return entry;
}
