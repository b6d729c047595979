import {
  boardOf,
  cellOf,
  rowsOf,
  squareAt,
  type Board,
  type HouseRules,
  type Square,
} from '../../rules/index.ts';
import type { Point } from './curve.ts';

/** The board is drawn in units of a hundredth of a square, from the grid's top left corner. */
export const CELL = 100;
export const FRAME = 20;
/** The radius of the frame's corners. */
export const CORNER = 26;
/** The ledge below square 1, where tokens wait when they start off the board. */
const LEDGE = 76;

export interface Size {
  width: number;
  height: number;
}

export function gridSize(board: Board): Size {
  return { width: board.columns * CELL, height: rowsOf(board) * CELL };
}

/** With its frame. */
export function boardSize(rules: HouseRules): Size {
  const { width, height } = gridSize(boardOf(rules));
  return {
    width: width + 2 * FRAME,
    height: height + 2 * FRAME + (rules.startOffBoard ? LEDGE : 0),
  };
}

export function cornerOf(square: Square, board: Board): Point {
  const { row, column } = cellOf(square, board);
  return { x: column * CELL, y: (rowsOf(board) - 1 - row) * CELL };
}

export function squareUnder({ x, y }: Point, board: Board): Square {
  const row = rowsOf(board) - 1 - Math.floor(y / CELL);
  return squareAt({ row, column: Math.floor(x / CELL) }, board);
}

/** Where things stand on a square: off centre, clear of the number in its top left corner. */
export function spotOf(square: Square, board: Board): Point {
  if (square === 0) return { x: 150, y: gridSize(board).height + (LEDGE + FRAME) / 2 };
  const { x, y } = cornerOf(square, board);
  return { x: x + 60, y: y + 63 };
}

export interface TokenPlace extends Point {
  size: number;
}

export interface TokenOnBoard extends TokenPlace {
  seat: number;
  lift?: number;
  flying?: boolean;
  /** It is this token's turn. */
  next?: boolean;
}

export const TOKEN_SIZE = 72;

/** For each count of tokens on a square: their size, and how far each is from the spot. */
const ARRANGEMENTS: readonly { size: number; shifts: readonly (readonly [number, number])[] }[] = [
  { size: TOKEN_SIZE, shifts: [[0, 0]] },
  {
    size: 58,
    shifts: [
      [-32, 10],
      [16, -12],
    ],
  },
  {
    size: 52,
    shifts: [
      [-35, 13],
      [17, -35],
      [15, 14],
    ],
  },
  {
    size: 48,
    shifts: [
      [-39, 15],
      [23, -37],
      [-7, -9],
      [25, 19],
    ],
  },
];

/** Where each seat's token stands, so that all of those on one square show. */
export function tokenPlaces(squares: readonly Square[], board: Board): TokenPlace[] {
  return squares.map((square, seat) => {
    const { x, y } = spotOf(square, board);
    if (square === 0) return { x: x + (seat - 1.5) * 70, y, size: 64 };
    const sharing = [...squares.keys()].filter((other) => squares[other] === square);
    const arrangement = ARRANGEMENTS[sharing.length - 1];
    const [right, down] = arrangement?.shifts[sharing.indexOf(seat)] ?? [0, 0];
    return { x: x + right, y: y + down, size: arrangement?.size ?? TOKEN_SIZE };
  });
}
