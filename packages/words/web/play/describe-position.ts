import { t } from '../../messages/index.ts';
import { tileName, type OpenBoard } from '../../rules/index.ts';

const spelt = (letters: string): string =>
  [...letters].map(tileName).join(' ') || t('words.play.empty');

/** A board in a few sentences, for someone who cannot glance at it. */
export function describePosition({ word, hand, upcoming, deckCount, score }: OpenBoard): string {
  return [
    t('words.play.position-tiles', { word: spelt(word), hand: spelt(hand) }),
    upcoming && t('words.play.position-next', { tiles: spelt(upcoming) }),
    t('words.play.position-score', { deckCount, score }),
  ]
    .filter(Boolean)
    .join(' ');
}
