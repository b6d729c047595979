import { isRefusal } from '@tumbletile/protocol';
import { startBoard, type Board } from '../../rules/board.ts';
import type { WordsReplay } from '../../rules/dictionary-rules.ts';
import { playMove, type Action, type WordsMove } from '../../rules/moves.ts';
import type { HouseRules } from '../../rules/options.ts';
import { judgeBy, type Judge } from '../../rules/verdict.ts';
import type { TurningPoint } from '../api.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { Budget } from './bounded-search.ts';
import { lineToShow } from './line-to-show.ts';
import { findLosses } from './losses.ts';
import { isSlip } from './slip.ts';

const MOST_TURNING_POINTS = 3;
/** In checks of the search: for all the losses, then for each one's line and its kind. */
const BUDGETS = { losses: 600, line: 70, slip: 60 };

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

/**
 * The moves that cost a seat the most, the costliest first. Boards are valued with `any` word of
 * the match's dictionary, and lines are shown in `everyday` words where they can be.
 */
export function findTurningPoints(
  replay: Pick<WordsReplay, 'steps' | 'options'>,
  seat: number,
  vocabularies: { any: Vocabulary; everyday: Vocabulary },
): TurningPoint[] {
  const { any, everyday } = vocabularies;
  const rules: HouseRules = replay.options;
  const game = gameOf(replay, seat, judgeBy(any.accepted.dictionary));
  if (!game) return [];

  return findLosses(game.boards, rules, any, new Budget(BUDGETS.losses))
    .sort((one, other) => other.lost - one.lost || one.move - other.move)
    .slice(0, MOST_TURNING_POINTS)
    .map(({ move, lost, line: proof }) => {
      const [board, played] = [game.boards[move] as Board, game.actions[move] as Action];
      const line = lineToShow(proof, board, rules, vocabularies, new Budget(BUDGETS.line));
      const better = (line ?? proof).actions[0] as Action;
      const slip = isSlip(board, { played, better }, rules, any, new Budget(BUDGETS.slip));
      return {
        move,
        lost,
        played,
        better,
        kind: slip ? 'slip' : 'luck',
        reach: board.score + proof.score,
        line,
        everyday: line?.words.every((word) => everyday.playable.dictionary.has(word)) ?? false,
      };
    });
}
