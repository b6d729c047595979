import { t } from '../../messages/index.ts';
import { tileFace, type OpenBoard } from '../../rules/index.ts';
import type { TurningPoint } from '../../solver/index.ts';

/** What the other move would have kept, for the board as it was before the turning point. */
export function describeBetter(
  { better, lost }: Pick<TurningPoint, 'better' | 'lost'>,
  { hand, word, verdict, takeBacks }: OpenBoard,
): string {
  const takenBack = takeBacks?.[0] === 'start' ? word.slice(0, 1) : word.slice(-1);
  const tile = tileFace(better === 'take-back' ? takenBack : hand.slice(0, 1));
  let move: string = better;
  if (better === 'end' && word === '') move = 'place';
  if (better === 'score' && verdict === 'discards') move = 'discard';
  return t('words.turning.better', { move: move.replace('-', ''), tile, word, lost });
}
