import { cellOf, squareAt, type Board, type Cell, type Square } from '../../rules/index.ts';
import { between, curveAlong, spaced, type Curve, type Point } from './curve.ts';
import { CELL, cornerOf, spotOf, squareUnder } from './layout.ts';

/** Where, in each square, the gaps between the numbers cross. A body that runs along them covers none. */
const CROSSING = { x: 76, y: 68 };
/** How far a straight stretch swings out there: freely, or just enough to leave a ladder's end in sight. */
const SWING = { free: 23, aside: 12 };

/** What a route pays for a square that something else uses, besides 1 for the step. */
const TOLLS = { ladder: 0.7, snake: 4, ladderEnd: 4, snakeEnd: 12 };
/** What it pays for the first, second and each later step in a line. */
const STRAIGHTNESS = [0, 0.6, 2.5];

/** Down, which wins a tie, then right and left. A snake never turns upwards. */
const HEADINGS: readonly Cell[] = [
  { row: -1, column: 0 },
  { row: 0, column: 1 },
  { row: 0, column: -1 },
];

interface Route {
  cost: number;
  squares: Square[];
}

/** The cheapest way from head to tail, square by square: one that winds, and keeps out of the way. */
function findRoute(head: Square, tail: Square, board: Board, tolls: number[]): Square[] {
  const lowest = cellOf(tail, board).row;
  const known = new Map<string, Route>();

  function from(square: Square, last?: Cell, straight = 0): Route {
    if (square === tail) return { cost: 0, squares: [tail] };
    const key = [square, last?.column, straight].join();
    let best = known.get(key);
    if (best) return best;
    best = { cost: Infinity, squares: [] };
    const here = cellOf(square, board);
    for (const heading of HEADINGS) {
      const cell = { row: here.row + heading.row, column: here.column + heading.column };
      const turnsBack = heading.column * (last?.column ?? 0) < 0;
      if (turnsBack || cell.row < lowest || cell.column < 0 || cell.column >= board.columns)
        continue;
      const next = squareAt(cell, board);
      const run = heading === last ? Math.min(straight + 1, STRAIGHTNESS.length - 1) : 0;
      const rest = from(next, heading, run);
      const cost = 1 + (STRAIGHTNESS[run] ?? 0) + (tolls[next] ?? 0) + rest.cost;
      if (cost < best.cost) best = { cost, squares: [square, ...rest.squares] };
    }
    known.set(key, best);
    return best;
  }
  return from(head).squares;
}

/** A snake between neighbouring squares has no corner to round, so it curls on the way. */
function curl(head: Point, tail: Point): Point[] {
  const line = curveAlong([head, tail]);
  return [line.at(34, 2), line.at(52, -30), line.at(112, -36), line.at(122, -12), tail];
}

/** To the right or down if positive. It alternates from square to square, and never leaves the board. */
function swingOn(square: Square, board: Board): number {
  if (square in board.ladders || Object.values(board.ladders).includes(square)) return SWING.aside;
  const { row, column } = cellOf(square, board);
  const atEdge = row === 0 || column === board.columns - 1;
  return atEdge || square % 2 === 0 ? -SWING.free : SWING.free;
}

/** A curve that rounds the route's corners, and swings where it has none. */
function curveThrough(route: readonly Square[], board: Board): Curve {
  const points = route.map((square, index): Point => {
    if (index === 0 || index === route.length - 1) return spotOf(square, board);
    const { x, y } = cornerOf(square, board);
    return { x: x + CROSSING.x, y: y + CROSSING.y };
  });
  const guides = points.flatMap((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before) return [point];
    if (!after) return route.length > 2 ? [point] : curl(before, point);
    const upright = Math.abs(after.x - before.x) < CELL / 2;
    if (!upright && Math.abs(after.y - before.y) > CELL / 2) return [point];
    const swing = swingOn(route[index] ?? 0, board);
    const swung = upright ? { ...point, x: point.x + swing } : { ...point, y: point.y + swing };
    return [between(point, before, 0.48), swung, between(point, after, 0.48)];
  });
  return curveAlong(guides);
}

function layOut(board: Board): Map<Square, Curve> {
  const tolls = Array<number>(board.goal + 1).fill(0);
  const charge = (squares: Iterable<Square>, toll: number): void => {
    for (const square of new Set(squares)) tolls[square] = (tolls[square] ?? 0) + toll;
  };
  const pairsOf = (links: Board['snakes']): [Square, Square][] =>
    Object.entries(links).map(([from, to]) => [Number(from), to]);
  const [ladders, snakes] = [pairsOf(board.ladders), pairsOf(board.snakes)];

  // A ladder from square 1 is out of reach under most rules.
  charge(ladders.filter(([foot]) => foot > 1).flat(), TOLLS.ladderEnd);
  charge(snakes.flat(), TOLLS.snakeEnd);
  for (const [foot, top] of ladders) {
    const along = (share: number): Square =>
      squareUnder(between(spotOf(foot, board), spotOf(top, board), share), board);
    charge(spaced(0, 1, 0.05).map(along), TOLLS.ladder);
  }
  // Long snakes choose first, so that short ones cross them and do not lie along them.
  snakes.sort(([head, tail], [otherHead, otherTail]) => otherHead - otherTail - (head - tail));
  return new Map(
    snakes.map(([head, tail]) => {
      const route = findRoute(head, tail, board, tolls);
      charge(route, TOLLS.snake);
      return [head, curveThrough(route, board)];
    }),
  );
}

const spines = new WeakMap<Board, Map<Square, Curve>>();

/** The line of a snake's back, from its head to its tail. It is drawn on it, and tokens slide along it. */
export function spineOf(head: Square, board: Board): Curve {
  if (!spines.has(board)) spines.set(board, layOut(board));
  const spine = spines.get(board)?.get(head);
  if (!spine) throw new RangeError(`No snake has its head on square ${head}.`);
  return spine;
}
