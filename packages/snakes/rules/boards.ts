export type Square = number;

/** All that the rules, the odds and the pictures need to know of a board. */
export interface Board {
  /** The last square. It is a multiple of `columns`. */
  goal: Square;
  columns: number;
  /** From foot to top. */
  ladders: Readonly<Record<Square, Square>>;
  /** From head to tail. */
  snakes: Readonly<Record<Square, Square>>;
}

export const BOARD_NAMES = ['classic', 'short'] as const;
export type BoardName = (typeof BOARD_NAMES)[number];

/** Stored matches name their board, so none of these may change. */
export const BOARDS: Readonly<Record<BoardName, Board>> = {
  classic: {
    goal: 100,
    columns: 10,
    ladders: { 1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100 },
    snakes: { 16: 6, 48: 30, 64: 60, 79: 19, 93: 68, 95: 24, 97: 76, 98: 78 },
  },
  short: {
    goal: 30,
    columns: 6,
    ladders: { 3: 11, 6: 17, 9: 18, 15: 26, 21: 28 },
    snakes: { 14: 4, 19: 8, 24: 16, 29: 20 },
  },
};

export interface Cell {
  row: number;
  column: number;
}

/** Row 0 is the bottom one, and column 0 the leftmost. Rows alternate direction. */
export function cellOf(square: Square, { columns }: Board): Cell {
  const row = Math.floor((square - 1) / columns);
  const along = (square - 1) % columns;
  return { row, column: row % 2 === 0 ? along : columns - 1 - along };
}

export function squareAt({ row, column }: Cell, { columns }: Board): Square {
  return row * columns + (row % 2 === 0 ? column + 1 : columns - column);
}

export function rowsOf({ goal, columns }: Board): number {
  return goal / columns;
}
