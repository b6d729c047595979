import { isRefusal } from '@tumbletile/protocol';
import type { Board } from '../../rules/board.ts';
import { deckOf, deckSize, upcoming } from '../../rules/deck.ts';
import { moveOf, playMove, type Action } from '../../rules/moves.ts';
import type { HouseRules } from '../../rules/options.ts';
import { judgeBy } from '../../rules/verdict.ts';
import { positionOf } from '../problem.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { searchWithin, type Bounds, type Budget } from './bounded-search.ts';

const CHECKS = 30;

/** The board after a move, with the face-down tiles taken out of the game. */
function inSight(board: Board, action: Action, rules: HouseRules, words: Vocabulary): Board {
  const seen = { ...board, deck: deckOf(upcoming(board.deck, rules.preview)) };
  // A tile that is drawn unseen may fit nowhere, and then the hand under it is out of reach.
  if (action === 'draw' && rules.preview === 0) return { ...seen, hand: null, placings: null };
  const played = playMove(seen, moveOf(action), rules, judgeBy(words.accepted.dictionary));
  if (isRefusal(played)) throw new Error(`A reviewed move is not legal. ${played.message}`);
  return played.board;
}

/** Its word is in no word of the dictionary, and cannot be taken apart. */
const isSpoilt = ({ verdict, placings }: Board): boolean => verdict === 'discards' && !placings;

/**
 * Whether the tiles in sight showed `played` to be worse than `better`. They did if it gave up, if
 * no tile was face down, if it spoilt a word that `better` did not, or if `better` scores more with
 * the tiles in sight alone. The letters of the face-down tiles play no part in the answer.
 */
export function isSlip(
  board: Board,
  moves: { played: Action; better: Action },
  rules: HouseRules,
  vocabulary: Vocabulary,
  budget: Budget,
): boolean {
  if (moves.played === 'give-up' || deckSize(board.deck) <= rules.preview) return true;
  const played = inSight(board, moves.played, rules, vocabulary);
  const better = inSight(board, moves.better, rules, vocabulary);
  if (isSpoilt(played) && !isSpoilt(better)) return true;

  function reachOf(after: Board): Bounds {
    const unknown = { low: 0, high: Infinity };
    const position = positionOf(after, rules);
    const { line, high } = searchWithin(unknown, position, vocabulary, budget.allow(CHECKS));
    return { low: after.score + line.score, high: after.score + high };
  }
  return reachOf(better).low > reachOf(played).high;
}
