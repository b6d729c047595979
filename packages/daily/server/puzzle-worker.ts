import { randomInt } from 'node:crypto';
import { loadAccepted, loadCommon, withoutUnfit } from '@tumbletile/lexicon';
import { valueOf } from '@tumbletile/words/rules';
import { createWordBot, solve, vocabularyOf, type Solution } from '@tumbletile/words/solver';
import { makePuzzle, type Puzzle } from '../rules/index.ts';

/** About a second's search. It is counted, not timed, so that every node finds the same line. */
const SOLVER_CHECKS = 1000;

const [common, accepted] = [loadCommon(), loadAccepted()];
const everyday = vocabularyOf(common, accepted);
const bot = createWordBot(common);

function search(deck: string, vocabulary = everyday): Solution {
  let checks = 0;
  return solve(deck, vocabulary, () => ++checks >= SOLVER_CHECKS);
}

const tasks = {
  // By the system's randomness, so that no puzzle follows from the source or from another.
  make: (): Puzzle => makePuzzle(everyday, bot, { below: (bound) => randomInt(bound) }),

  /** Rarer words serve where everyday ones no longer clear the deck. */
  solve(deck: string): Solution {
    const line = search(deck);
    if (line.score === valueOf(deck)) return line;
    const rarer = search(deck, vocabularyOf(withoutUnfit(accepted), accepted));
    return rarer.score > line.score ? rarer : line;
  },
};

export type PuzzleTasks = typeof tasks;
export default tasks;
