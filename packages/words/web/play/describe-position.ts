import { points, type OpenBoard } from '../../rules/index.ts';

const spelt = (letters: string): string => [...letters].join(' ') || 'empty';

/** A board in a few sentences, for someone who cannot glance at it. */
export function describePosition({ word, hand, upcoming, deckCount, score }: OpenBoard): string {
  const next = upcoming ? ` Next: ${spelt(upcoming)}.` : '';
  return `Word: ${spelt(word)}. Hand: ${spelt(hand)}.${next} ${deckCount} in the deck. You have ${points(score)}.`;
}
