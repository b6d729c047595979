import type { Seat } from '@tumbletile/engine';
import { t } from '../../messages/index.ts';
import {
  destination,
  FACES,
  boardOf,
  landing,
  type HouseRules,
  type SnakesState,
  type Square,
} from '../../rules/index.ts';

/** Where everyone stands, the leader first. */
export function describeStandings({ squares }: SnakesState, names: readonly string[]): string[] {
  return [...squares.entries()]
    .sort(([, a], [, b]) => b - a)
    .map(([seat, square]) =>
      t(square === 0 ? 'snakes.where.start' : 'snakes.where.square', {
        name: names[seat] ?? '',
        square,
      }),
    );
}

function describeFace(from: Square, die: number, rules: HouseRules): string[] {
  const landed = landing(from, die, rules);
  const to = destination(landed, rules);
  const { goal } = boardOf(rules);
  const values = { die, landed, to, goal };
  if (to > landed) return [t('snakes.ahead.ladder', values)];
  if (to < landed)
    return [t(from + die > goal ? 'snakes.ahead.bounce' : 'snakes.ahead.snake', values)];
  return to === goal ? [t('snakes.ahead.goal', values)] : [];
}

/** What the seat's next throw could meet. */
export function describeAhead({ squares, rules }: SnakesState, seat: Seat): string[] {
  const from = squares[seat] ?? 0;
  const lines = Array.from({ length: FACES }, (_, face) =>
    describeFace(from, face + 1, rules),
  ).flat();
  return lines.length > 0 ? lines : [t('snakes.ahead.nothing')];
}
