import { expect, test } from 'vitest';
import { BOARDS, type Board } from '../../rules/index.ts';
import { distance, spaced, type Point } from './curve.ts';
import { cornerOf, gridSize, spotOf } from './layout.ts';
import { stoutnessOf } from './snake-body.ts';
import { spineOf } from './snake-route.ts';

const snakes = Object.entries(BOARDS).flatMap(([name, board]) =>
  Object.entries(board.snakes).map(([head, tail]) => ({ name, board, head: Number(head), tail })),
);

/** How far a point is from the nearest of the numbers, which are two digits wide. */
function gapFromNumbers(point: Point, board: Board): number {
  const gaps = spaced(1, board.goal, 1).map((square) => {
    const { x, y } = cornerOf(square, board);
    return distance(point, {
      x: Math.min(x + 45, Math.max(x + 8, point.x)),
      y: Math.min(y + 32, Math.max(y + 8, point.y)),
    });
  });
  return Math.min(...gaps);
}

test.each(snakes)(
  'the $name snake from $head to $tail curves, stays on the board and covers no number',
  ({ board, head, tail }) => {
    const spine = spineOf(head, board);
    const [start, end] = [spotOf(head, board), spotOf(tail, board)];
    expect(distance(spine.at(0), start)).toBeLessThan(0.01);
    expect(distance(spine.at(spine.length), end)).toBeLessThan(0.01);
    expect(spine.length).toBeGreaterThan(1.04 * distance(start, end));
    const { width, height } = gridSize(board);
    for (const point of spaced(0, spine.length, 10).map((along) => spine.at(along))) {
      const margins = [point.x, point.y, width - point.x, height - point.y];
      expect(Math.min(...margins, gapFromNumbers(point, board))).toBeGreaterThan(
        stoutnessOf(spine),
      );
    }
  },
);
