import type { CommandOf } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';
import { change, isPresent, unchanged, type Context, type Decision } from './decision.ts';
import { UNNAMED, unseat } from './leaving.ts';
import type { Room } from './room.ts';
import { mergedId, staying, updateSeats } from './table.ts';

const MOST_MERGES = 1000;

/** Makes two players one, as when someone has joined from two devices. The seat in use stays. */
export function merge(room: Room, command: CommandOf<'merge'>, context: Context): Decision {
  const { table, format } = room;
  if (!format.supervised) return refuse('forbidden', 'room.no-merging');
  if (Math.max(command.player, command.into) >= table.nextPlayer)
    return refuse('not-found', 'room.never-here');
  const from = mergedId(table, command.player);
  const into = mergedId(table, command.into);
  if (from === into) return unchanged(room);
  const earlier = Object.entries(table.merged);
  if (earlier.length >= MOST_MERGES)
    return refuse('too-large', 'room.too-many-merges', { most: MOST_MERGES });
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
