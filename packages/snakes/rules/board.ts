export type Square = number;
export type Die = number;

export const PLAYERS = { min: 2, max: 4 };
export const GOAL = 100;
export const FACES = 6;

export const LADDERS: Readonly<Record<Square, Square>> = {
  1: 38,
  4: 14,
  9: 31,
  21: 42,
  28: 84,
  36: 44,
  51: 67,
  71: 91,
  80: 100,
};
export const SNAKES: Readonly<Record<Square, Square>> = {
  16: 6,
  48: 30,
  64: 60,
  79: 19,
  93: 68,
  95: 24,
  97: 76,
  98: 78,
};

export interface HouseRules {
  startOffBoard: boolean;
  sixRollsAgain: boolean;
  overshoot: 'bounce' | 'stay';
}

export const CLASSIC: HouseRules = {
  startOffBoard: false,
  sixRollsAgain: false,
  overshoot: 'bounce',
};

export function startingSquare(rules: HouseRules): Square {
  return rules.startOffBoard ? 0 : 1;
}

/** Where a throw lands, before any snake or ladder. Past the goal, the token walks back or stays. */
export function landing(from: Square, die: Die, rules: HouseRules): Square {
  const reached = from + die;
  if (reached <= GOAL) return reached;
  return rules.overshoot === 'stay' ? from : 2 * GOAL - reached;
}

/** Where a token that lands on this square comes to rest. */
export function destination(landed: Square): Square {
  return LADDERS[landed] ?? SNAKES[landed] ?? landed;
}

export function throwsAgain(die: Die, rules: HouseRules): boolean {
  return rules.sixRollsAgain && die === FACES;
}

/** Row 0 is the bottom one, and column 0 the leftmost. Rows alternate direction. */
export function cellOf(square: Square): { row: number; column: number } {
  const row = Math.floor((square - 1) / 10);
  const along = (square - 1) % 10;
  return { row, column: row % 2 === 0 ? along : 9 - along };
}
