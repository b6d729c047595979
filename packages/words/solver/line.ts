import { isRefusal, type Refusal } from '@tumbletile/protocol';
import type { Board } from '../rules/board.ts';
import { moveOf, playMove, type Action } from '../rules/moves.ts';
import type { HouseRules } from '../rules/options.ts';
import type { Judge } from '../rules/verdict.ts';

/** The board after these actions under the real rules, or the first refusal. */
export function playLine(
  board: Board,
  actions: readonly Action[],
  rules: HouseRules,
  judge: Judge,
): Board | Refusal {
  let current = board;
  for (const action of actions) {
    const played = playMove(current, moveOf(action), rules, judge);
    if (isRefusal(played)) return played;
    current = played.board;
  }
  return current;
}
