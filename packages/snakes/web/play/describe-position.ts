import type { Seat } from '@tumbletile/engine';
import {
  destination,
  FACES,
  GOAL,
  landing,
  type HouseRules,
  type SnakesState,
  type Square,
} from '../../rules/index.ts';

/** Where everyone stands, the leader first. */
export function describeStandings({ squares }: SnakesState, names: readonly string[]): string[] {
  return [...squares.entries()]
    .sort(([, a], [, b]) => b - a)
    .map(
      ([seat, square]) =>
        `${names[seat]} is ${square === 0 ? 'at the start' : `on square ${square}`}.`,
    );
}

function describeFace(from: Square, die: number, rules: HouseRules): string[] {
  const landed = landing(from, die, rules);
  const to = destination(landed);
  const reaches = from + die > GOAL ? 'bounces back to' : 'reaches';
  if (to > landed) return [`A ${die} ${reaches} the ladder from ${landed} to ${to}.`];
  if (to < landed) return [`A ${die} ${reaches} the snake from ${landed} down to ${to}.`];
  return to === GOAL ? [`A ${die} reaches ${GOAL} and wins.`] : [];
}

/** What the seat's next throw could meet. */
export function describeAhead({ squares, rules }: SnakesState, seat: Seat): string[] {
  const from = squares[seat] ?? 0;
  const lines = Array.from({ length: FACES }, (_, face) =>
    describeFace(from, face + 1, rules),
  ).flat();
  return lines.length > 0 ? lines : ['No snakes or ladders within six squares.'];
}
