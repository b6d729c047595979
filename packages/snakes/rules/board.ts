import { BOARDS, type Board, type BoardName, type Square } from './boards.ts';

export type { Square };
export type Die = number;

export const PLAYERS = { min: 2, max: 4 };
export const FACES = 6;

/** Of the classic board. */
export const GOAL = 100;
export const { ladders: LADDERS, snakes: SNAKES } = BOARDS.classic;

export interface HouseRules {
  startOffBoard: boolean;
  sixRollsAgain: boolean;
  overshoot: 'bounce' | 'stay';
  /** The classic one, unless given. */
  board?: BoardName;
}

export const CLASSIC: HouseRules = {
  startOffBoard: false,
  sixRollsAgain: false,
  overshoot: 'bounce',
};

export function boardOf({ board = 'classic' }: Pick<HouseRules, 'board'>): Board {
  return BOARDS[board];
}

export function startingSquare(rules: HouseRules): Square {
  return rules.startOffBoard ? 0 : 1;
}

/** Where a throw lands, before any snake or ladder. Past the goal, the token walks back or stays. */
export function landing(from: Square, die: Die, rules: HouseRules): Square {
  const { goal } = boardOf(rules);
  const reached = from + die;
  if (reached <= goal) return reached;
  return rules.overshoot === 'stay' ? from : 2 * goal - reached;
}

/** Where a token that lands on this square comes to rest. */
export function destination(landed: Square, rules: HouseRules): Square;
// A signature of its own, so that `squares.map(destination)` type-checks.
export function destination(landed: Square): Square;
export function destination(landed: Square, rules = CLASSIC): Square {
  const { ladders, snakes } = boardOf(rules);
  return ladders[landed] ?? snakes[landed] ?? landed;
}

export function throwsAgain(die: Die, rules: HouseRules): boolean {
  return rules.sixRollsAgain && die === FACES;
}
