import type { Store } from '@tumbletile/store';
import { valueOf, type Action, type WordLanguage } from '@tumbletile/words/rules';
import type { Puzzle } from '../../rules/index.ts';
import { dailyQueries } from '../daily-queries.ts';

/** The moves that make these words, when their tiles come in order. */
export function spelling(...words: string[]): Action[] {
  return words.flatMap((word): Action[] => [
    ...[...word].flatMap((): Action[] => ['draw', 'end']),
    'score',
  ]);
}

/** Gives a date the puzzle whose deck is these words, one after another. */
export async function setPuzzle(
  store: Store,
  date: string,
  words: string[],
  language: WordLanguage = 'en',
): Promise<void> {
  const deck = words.join('');
  const score = valueOf(deck, language);
  const puzzle: Puzzle = { deck, score, optimal: true, words, actions: spelling(...words) };
  await dailyQueries(store, language).offerPuzzle(date, JSON.stringify(puzzle));
}
