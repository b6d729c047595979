import { isRefusal } from '@tumbletile/protocol';
import type { Board } from '../../rules/board.ts';
import { playMove, type WordsMove } from '../../rules/moves.ts';
import type { HouseRules } from '../../rules/options.ts';
import type { Judge } from '../../rules/verdict.ts';
import { ownBoard, type OpenBoard } from '../../rules/view.ts';

/** Lets a bot play a board to its end, seeing what a player would. */
export function playOut(
  start: Board,
  rules: HouseRules,
  judge: Judge,
  choose: (board: OpenBoard) => WordsMove,
): Board {
  let board = start;
  while (!board.over) {
    const played = playMove(board, choose(ownBoard(board, rules)), rules, judge);
    if (isRefusal(played)) throw new Error(`A bot made an illegal move. ${played.message}`);
    board = played.board;
  }
  return board;
}
