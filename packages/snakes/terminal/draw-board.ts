import {
  boardOf,
  destination,
  rowsOf,
  squareAt,
  type Board,
  type HouseRules,
  type Square,
} from '../rules/index.ts';
import { drawToken, type Paint, type Size, type Style } from '@tumbletile/terminal';

const LOOKS = {
  light: { ink: 240, paper: 230 },
  dark: { ink: 240, paper: 223 },
  ladder: { ink: 22, paper: 151 },
  snake: { ink: 88, paper: 217 },
  goal: { ink: 94, paper: 220 },
} satisfies Record<string, Style>;

/** Below this, a square has four columns and not seven. */
const WIDE_COLUMNS = 72;
/** From this, a square has two lines, and some of the log is still in sight. */
const TALL_ROWS = 34;

/** The squares as they are read off the screen: the top row first, from the left. */
function linesOf(board: Board): Square[][] {
  return Array.from({ length: rowsOf(board) }, (_, row) =>
    Array.from({ length: board.columns }, (_, column) => squareAt({ row, column }, board)),
  ).reverse();
}

/** The board, with each seat's token on its square. */
export function drawBoard(
  squares: readonly Square[],
  rules: HouseRules,
  size: Size,
  paint: Paint,
): string[] {
  return linesOf(boardOf(rules)).flatMap((row) => {
    const cells = row.map((square) => {
      const seats = [...squares.keys()].filter((seat) => squares[seat] === square);
      return drawSquare(square, seats, rules, size, paint);
    });
    return (cells[0] ?? []).map((_, line) => ` ${cells.map((cell) => cell[line]).join('')}`);
  });
}

function drawSquare(
  square: Square,
  seats: number[],
  rules: HouseRules,
  size: Size,
  paint: Paint,
): string[] {
  const number = String(square).padStart(3);
  const look = lookOf(square, rules);
  const sign = signOf(square, rules);
  const tokenWidth = seats.length === 1 ? 3 : 1;
  const tokens =
    seats.map((seat) => drawToken(seat, paint, tokenWidth)).join('') +
    paint(' '.repeat(4 - seats.length * tokenWidth), look);
  const bold = { ...look, bold: true };
  const isEmpty = seats.length === 0;

  if (size.columns < WIDE_COLUMNS)
    return [isEmpty ? paint(number + (sign[0] ?? ' '), look) : tokens];
  const content = isEmpty ? paint(sign.padEnd(4), bold) : tokens;
  if (size.rows < TALL_ROWS) return [paint(number, look) + content];
  return [paint(number.padEnd(7), look), paint('  ', look) + content + paint(' ', look)];
}

/** Where a ladder or a snake leads. */
function signOf(square: Square, rules: HouseRules): string {
  const to = destination(square, rules);
  if (to === square) return square === boardOf(rules).goal ? ' ★' : '';
  return `${to > square ? '↑' : '↓'}${to}`;
}

function lookOf(square: Square, rules: HouseRules): Style {
  const to = destination(square, rules);
  if (square === boardOf(rules).goal) return LOOKS.goal;
  if (to < square) return LOOKS.snake;
  // No throw lands on square 1 when the tokens start there.
  if (to > square && (square > 1 || rules.startOffBoard)) return LOOKS.ladder;
  return square % 2 === 0 ? LOOKS.dark : LOOKS.light;
}
