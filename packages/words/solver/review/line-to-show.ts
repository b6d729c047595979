import type { Board } from '../../rules/board.ts';
import type { HouseRules } from '../../rules/options.ts';
import { judgeBy } from '../../rules/verdict.ts';
import { Fragments } from '../fragments.ts';
import { playLine } from '../line.ts';
import { positionOf, type Position } from '../problem.ts';
import type { Solution } from '../solution.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { searchWithin, type Budget } from './bounded-search.ts';

const CHECKS = 15;

/** A line that scores this much, if one is soon found. It takes tiles back only where it must. */
function lineScoring(
  score: number,
  position: Position,
  vocabulary: Vocabulary,
  budget: Budget,
): Solution | null {
  const known = { low: score - 1, high: score };
  const { line } = searchWithin(known, position, vocabulary, budget.allow(CHECKS));
  if (line.score !== score) return null;
  if (line.actions[0] !== 'take-back') return line;
  return lineScoring(score, { ...position, takeBacks: [] }, vocabulary, budget) ?? line;
}

function without(rejects: (word: string) => boolean, vocabulary: Vocabulary): Vocabulary {
  const { dictionary } = vocabulary.playable;
  const has = (word: string): boolean => dictionary.has(word) && !rejects(word);
  return { ...vocabulary, playable: new Fragments({ ...dictionary, has }), rejects };
}

/**
 * A line that scores as much as `proof`, and goes over to everyday words as early as it can. It is
 * `null` if none is found without a word that the everyday vocabulary rejects.
 */
export function lineToShow(
  proof: Solution,
  board: Board,
  rules: HouseRules,
  { any, everyday }: { any: Vocabulary; everyday: Vocabulary },
  budget: Budget,
): Solution | null {
  const { score, optimal } = proof;
  const { rejects = () => false } = everyday;
  const plain = lineScoring(score, positionOf(board, rules), everyday, budget);
  if (plain) return { ...plain, optimal };
  const fit = proof.words.some(rejects)
    ? lineScoring(score, positionOf(board, rules), without(rejects, any), budget)
    : proof;
  if (!fit) return null;

  const judge = judgeBy(any.accepted.dictionary);
  for (const [index, action] of fit.actions.slice(0, -1).entries()) {
    if (action !== 'score' || budget.left <= 0) continue;
    const start = fit.actions.slice(0, index + 1);
    const after = playLine(board, start, rules, judge) as Board;
    const left = score - (after.score - board.score);
    const rest = lineScoring(left, positionOf(after, rules), everyday, budget);
    if (!rest) continue;
    const made = fit.words.slice(0, (after.made?.size ?? 0) - (board.made?.size ?? 0));
    return {
      score,
      optimal,
      words: [...made, ...rest.words],
      actions: [...start, ...rest.actions],
    };
  }
  return { ...fit, optimal };
}
