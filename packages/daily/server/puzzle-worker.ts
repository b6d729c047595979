import { randomInt } from 'node:crypto';
import { loadAccepted, loadCommon, withoutUnfit } from '@tumbletile/lexicon';
import { valueOf, type WordLanguage } from '@tumbletile/words/rules';
import { createWordBot, solve, vocabularyOf } from '@tumbletile/words/solver';
import type { Solution, Vocabulary, WordBot } from '@tumbletile/words/solver';
import { makePuzzle, type Puzzle } from '../rules/index.ts';

/** About a second's search. It is counted, not timed, so that every node finds the same line. */
const SOLVER_CHECKS = 1000;

/** Only the latest language's are kept, as the solver's caches grow large. */
let loaded: { language: WordLanguage; everyday: Vocabulary; bot: WordBot } | undefined;

function wordsOf(language: WordLanguage): { everyday: Vocabulary; bot: WordBot } {
  if (loaded?.language === language) return loaded;
  const common = loadCommon(language);
  const everyday = vocabularyOf(common, loadAccepted(language), language);
  loaded = { language, everyday, bot: createWordBot(common, language) };
  return loaded;
}

function search(deck: string, vocabulary: Vocabulary): Solution {
  let checks = 0;
  return solve(deck, vocabulary, () => ++checks >= SOLVER_CHECKS);
}

const tasks = {
  make(language: WordLanguage): Puzzle {
    const { everyday, bot } = wordsOf(language);
    // By the system's randomness, so that no puzzle follows from the source or from another.
    return makePuzzle(everyday, bot, { below: (bound) => randomInt(bound) });
  },

  /** Rarer words serve where everyday ones no longer clear the deck. */
  solve({ language, deck }: { language: WordLanguage; deck: string }): Solution {
    const line = search(deck, wordsOf(language).everyday);
    if (line.score === valueOf(deck, language)) return line;
    const accepted = loadAccepted(language);
    const rarer = search(deck, vocabularyOf(withoutUnfit(accepted, language), accepted, language));
    return rarer.score > line.score ? rarer : line;
  },
};

export type PuzzleTasks = typeof tasks;
export default tasks;
