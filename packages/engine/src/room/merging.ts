import { refuse, type CommandOf } from '@tumbletile/protocol';
import { change, isPresent, unchanged, type Context, type Decision } from './decision.ts';
import { UNNAMED, unseat } from './leaving.ts';
import type { Room } from './room.ts';
import { mergedId, staying, updateSeats } from './table.ts';

const MOST_MERGES = 1000;

/** Makes two players one, as when someone has joined from two devices. The seat in use stays. */
export function merge(room: Room, command: CommandOf<'merge'>, context: Context): Decision {
  const { table, format } = room;
  if (!format.supervised) return refuse('forbidden', 'Players cannot be merged in this room.');
  if (Math.max(command.player, command.into) >= table.nextPlayer)
    return refuse('not-found', 'That player was never in this room.');
  const from = mergedId(table, command.player);
  const into = mergedId(table, command.into);
  if (from === into) return unchanged(room);
  const earlier = Object.entries(table.merged);
  if (earlier.length >= MOST_MERGES)
    return refuse('too-large', `A room can have ${MOST_MERGES} merges at most.`);
  const redirected = earlier.map(([id, target]) => [id, target === from ? into : target] as const);
  const merged = { ...Object.fromEntries(redirected), [from]: into };

  const [source, target] = [from, into].map((id) =>
    staying(table).find((player) => mergedId(table, player.id) === id),
  );
  if (!source || !target) return change(room, { merged }, context);
  const sourceInUse = isPresent(source.guest, context) && !isPresent(target.guest, context);
  const [kept, dropped] = sourceInUse ? [source, target] : [target, source];
  const seats = updateSeats(table.seats, (player) => player === kept, { name: target.name });
  return unseat(room, [dropped], context, { merged, seats }, UNNAMED);
}
