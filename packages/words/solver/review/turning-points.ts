import { isRefusal } from '@tumbletile/protocol';
import { startBoard, type Board } from '../../rules/board.ts';
import type { WordsReplay } from '../../rules/dictionary-rules.ts';
import { playMove, type Action, type WordsMove } from '../../rules/moves.ts';
import type { HouseRules } from '../../rules/options.ts';
import { judgeBy, type Judge } from '../../rules/verdict.ts';
import type { TurningPoint } from '../api.ts';
import { Fragments } from '../fragments.ts';
import { positionOf, type Position } from '../problem.ts';
import type { Solution } from '../solution.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { Budget, searchWithin } from './bounded-search.ts';
import { findLosses } from './losses.ts';
import { isSlip } from './slip.ts';

const MOST_TURNING_POINTS = 3;
/** In checks of the search: for finding the losses, for explaining each, and for one try at a line. */
const BUDGETS = { losses: 600, explanation: 90, line: 25 };

interface Game {
  /** The board before each move, then the last. */
  boards: Board[];
  actions: Action[];
}

/** A seat's game under this dictionary, or `null` if the match was judged by another. */
function gameOf(
  { steps, options }: Pick<WordsReplay, 'steps' | 'options'>,
  seat: number,
  judge: Judge,
): Game | null {
  let board = startBoard(steps[0]?.events.find((event) => event.type === 'dealt')?.deck ?? '');
  const game: Game = { boards: [board], actions: [] };
  for (const step of steps) {
    if (step.type !== 'move' || step.seat !== seat) continue;
    const move = step.move as WordsMove;
    const played = playMove(board, move, options, judge);
    if (isRefusal(played)) return null;
    board = played.board;
    if (step.events.some((event) => 'verdict' in event && event.verdict !== board.verdict))
      return null;
    game.boards.push(board);
    game.actions.push(move.type === 'place' ? move.at : move.type);
  }
  return game;
}

/** A line that scores this much, if one is soon found. It takes tiles back only where it must. */
function lineScoring(
  score: number,
  position: Position,
  vocabulary: Vocabulary,
  budget: Budget,
): Solution | null {
  const known = { low: score - 1, high: score };
  const { line } = searchWithin(known, position, vocabulary, budget.allow(BUDGETS.line));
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
 * The moves that cost a seat the most, the costliest first. Boards are valued with `any` word of
 * the match's dictionary. The line that shows a loss keeps to `everyday` words where it can, and
 * never has one that they reject.
 */
export function findTurningPoints(
  replay: Pick<WordsReplay, 'steps' | 'options'>,
  seat: number,
  { any, everyday }: { any: Vocabulary; everyday: Vocabulary },
  effort = 1,
): TurningPoint[] {
  const rules: HouseRules = replay.options;
  const game = gameOf(replay, seat, judgeBy(any.accepted.dictionary));
  if (!game) return [];
  const { rejects = () => false } = everyday;

  return findLosses(game.boards, rules, any, new Budget(effort * BUDGETS.losses))
    .sort((one, other) => other.lost - one.lost || one.move - other.move)
    .slice(0, MOST_TURNING_POINTS)
    .map(({ move, lost, line: proof }) => {
      const [board, played] = [game.boards[move] as Board, game.actions[move] as Action];
      const budget = new Budget(BUDGETS.explanation);
      const lineIn = (vocabulary: Vocabulary): Solution | null =>
        lineScoring(proof.score, positionOf(board, rules), vocabulary, budget);
      const plain = lineIn(everyday);
      const line = plain ?? (proof.words.some(rejects) ? lineIn(without(rejects, any)) : proof);
      const better = (line ?? proof).actions[0] as Action;
      const slip = isSlip(board, { played, better }, rules, any, new Budget(BUDGETS.explanation));
      return {
        move,
        lost,
        played,
        better,
        kind: slip ? 'slip' : 'luck',
        reach: board.score + proof.score,
        line: line && { ...line, optimal: proof.optimal },
        everyday: plain !== null,
      };
    });
}
