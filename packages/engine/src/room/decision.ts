import type { Refusal, Result } from '@tumbletile/protocol';
import type { Games } from '../game.ts';
import { commitmentTo } from '../hashes.ts';
import type { CountedRandom, Seed } from '../random.ts';
import { checkpointOf, needsCheckpoint, withoutUnchangedSeats } from './compact.ts';
import { advance, type Entry, type Room } from './room.ts';
import type { GuestId, Secret, Table } from './table.ts';

export interface PresenceLookup {
  /** When the guest was last here, or `null` if they are here now. */
  absentSince(guest: GuestId): number | null;
}

/** All that a room may know of the world outside it. */
export interface Context {
  now: number;
  games: Games;
  presence: PresenceLookup;
  /** In one match. Moves that undo each other would otherwise let it grow without end. */
  movesPerSeat: number;
  /** This many unguessable bytes, in hex. */
  randomHex(bytes: number): string;
  random(seed: Seed, counter: number): CountedRandom;
  isOffensive(name: string): boolean;
}

export interface Accepted {
  ok: true;
  /** `null` when things were already as asked. */
  entry: Entry | null;
  room: Room;
  seat?: number;
}

export type Decision = Accepted | Refusal;

export function unchanged(room: Room): Accepted {
  return { ok: true, entry: null, room };
}

/** Accepts a change. If it ends the match, the same entry also records the finish and the wins. */
export function accept(room: Room, proposed: Entry, context: Context): Accepted {
  let entry = withoutUnchangedSeats(proposed, room);
  let next = advance(room, entry, context.games);
  const result = next.play?.status.result;
  if (result && !next.table.finish) {
    const finishing = finishChanges(next.table, result, context);
    entry = proposed.whole
      ? { ...proposed, whole: { ...proposed.whole, ...finishing } }
      : { ...proposed, table: { ...proposed.table, ...finishing } };
    next = advance(room, entry, context.games);
  }
  if (entry.step || !needsCheckpoint(next)) return { ok: true, entry, room: next };
  return { ok: true, entry: checkpointOf(next), room: { ...next, changes: 0 } };
}

export function change(room: Room, table: Partial<Table>, context: Context): Accepted {
  return accept(room, { at: context.now, table }, context);
}

export function drawSecret(context: Pick<Context, 'randomHex'>): Secret {
  const value = context.randomHex(32);
  return { value, commitment: commitmentTo(value) };
}

export function isPresent(guest: GuestId | null, { presence }: Pick<Context, 'presence'>): boolean {
  return guest !== null && presence.absentSince(guest) === null;
}

function finishChanges(
  { seats }: Table,
  { standings, scores }: Result,
  context: Context,
): Partial<Table> {
  // No one wins alone, or by scoring nothing.
  const contested = seats.length > 1 && (!scores || scores.some((score) => score > 0));
  const winners: readonly number[] = (contested && standings[0]) || [];
  return {
    seats: seats.map((player, seat) =>
      winners.includes(seat) ? { ...player, wins: player.wins + 1 } : player,
    ),
    finish: { at: context.now, replay: context.randomHex(10), nextSecret: drawSecret(context) },
  };
}
