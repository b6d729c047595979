import { markFields } from '@tumbletile/protocol';
import { editionFields } from '../format-1.ts';
import { REPLAY_FORMAT, type Replay } from '../replay.ts';
import { itemsOf } from '../linked-stack.ts';
import type { Room } from './room.ts';

/** The replay of a room's match, as the match finishes. */
export function replayOf({ table, play }: Room): Replay | null {
  const { start, finish } = table;
  if (!start || !finish || !play?.status.result) return null;
  const { deal } = start;
  return {
    format: REPLAY_FORMAT,
    version: 1,
    id: finish.replay,
    game: table.game,
    ...editionFields(start),
    options: table.options,
    match: table.match,
    finishedAt: new Date(finish.at).toISOString(),
    seats: table.seats.map(({ id, name, bot, guest, left }) => ({
      player: id,
      name,
      bot: bot !== null && guest === null && !left,
    })),
    commitment: table.secret.commitment,
    secret: table.secret.value,
    nonces: start.nonces,
    deal: deal
      ? { ...deal.label, content: deal.content, commitment: deal.commitment }
      : { kind: 'random' },
    ...markFields(table.marks),
    ...(table.marks.length > 0 && { marks: table.marks }),
    steps: itemsOf(play.steps).reverse(),
    result: play.status.result,
  };
}
