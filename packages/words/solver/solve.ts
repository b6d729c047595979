import { problemOf, type Position } from './problem.ts';
import { Search, type ShouldStop } from './search.ts';
import type { Solution } from './solution.ts';
import { lineTo } from './stage.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The best play found for a deck of capital letters, under the Classic rules. */
export function solve(deck: string, vocabulary: Vocabulary, shouldStop: ShouldStop): Solution {
  const position = { deck, hand: '', word: '', takeBacks: [], freeDiscard: false };
  return solveFrom(position, vocabulary, shouldStop);
}

/** The best play found from here on. Its score is what it adds to the board's. */
export function solveFrom(
  position: Position,
  vocabulary: Vocabulary,
  shouldStop: ShouldStop,
): Solution {
  vocabulary.playable.trim();
  vocabulary.accepted.trim();
  const search = new Search(problemOf(position, vocabulary), shouldStop);
  const optimal = search.run();
  const { score, words, actions } = lineTo(search.best);
  return { score, optimal, words, actions };
}
