import type { Board } from '../../rules/board.ts';
import type { HouseRules } from '../../rules/options.ts';
import { positionOf } from '../problem.ts';
import type { Solution } from '../solution.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { searchWithin, type Bounds, type Budget } from './bounded-search.ts';

/** A move after which the best final score is proven to be lower than before it. */
export interface Loss {
  move: number;
  lost: number;
  /** From the board before the move. No play after the move comes within `lost` points of it. */
  line: Solution;
}

/** Of the best final score from one board. `line` reaches `low`, unless a later board set that. */
type Reach = Bounds & { board: Board; line?: Solution; checks: number };

/** The checks that one search may take. Easy boards are settled first, and bound the hard ones. */
const ROUNDS = [6, 30, 120, 400];

/**
 * Each loss that can be proven within the budget. `boards` has the board before each move, then the
 * last. The best final score never rises during a game, so what is found for one board bounds all
 * the others, and a stretch that ends as well as it began needs no search.
 */
export function findLosses(
  boards: readonly Board[],
  rules: HouseRules,
  vocabulary: Vocabulary,
  budget: Budget,
): Loss[] {
  const low = boards.at(-1)?.score ?? 0;
  const reaches = boards.map((board): Reach => ({
    board,
    low,
    high: board.over ? low : Infinity,
    checks: 0,
  }));
  const at = (index: number): Reach => reaches[index] as Reach;

  function narrow(index: number, checks: number): void {
    const reach = at(index);
    if (reach.low >= reach.high || reach.checks >= checks || budget.left <= 0) return;
    reach.checks = checks;
    const { score } = reach.board;
    const known = { low: reach.low - score, high: reach.high - score };
    const position = positionOf(reach.board, rules);
    const { line, high } = searchWithin(known, position, vocabulary, budget.allow(checks));
    if (line.score > known.low) reach.line = line;
    for (const earlier of reaches.slice(0, index + 1))
      earlier.low = Math.max(earlier.low, score + line.score);
    for (const later of reaches.slice(index)) later.high = Math.min(later.high, score + high);
  }

  function bisect(first: number, last: number, checks: number): void {
    if (last - first < 2 || at(first).high <= at(last).low) return;
    const middle = Math.floor((first + last) / 2);
    narrow(middle, checks);
    bisect(middle, last, checks);
    bisect(first, middle, checks);
  }

  for (const checks of ROUNDS) {
    narrow(reaches.length - 1, checks);
    narrow(0, checks);
    bisect(0, reaches.length - 1, checks);
  }
  return reaches.slice(0, -1).flatMap(({ low, high, line }, move) => {
    const lost = low - at(move + 1).high;
    return line && lost > 0 ? [{ move, lost, line: { ...line, optimal: low === high } }] : [];
  });
}
