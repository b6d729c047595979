import { randomInt } from 'node:crypto';
import { loadAccepted, loadCommon } from '@tumbletile/lexicon';
import { createWordBot, vocabularyOf } from '@tumbletile/words/solver';
import { makePuzzle, type Puzzle } from '../rules/index.ts';

const common = loadCommon();
const everyday = vocabularyOf(common, loadAccepted());
const bot = createWordBot(common);

const tasks = {
  // By the system's randomness, so that no puzzle follows from the source or from another.
  make: (): Puzzle => makePuzzle(everyday, bot, { below: (bound) => randomInt(bound) }),
};

export type PuzzleTasks = typeof tasks;
export default tasks;
