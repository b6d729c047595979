import { expect, test } from 'vitest';
import { CLASSIC, snakesRules, type HouseRules, type SnakesState } from '../../rules/index.ts';
import { describeAhead, describeStandings } from './describe-position.ts';

function on(squares: number[], rules: Partial<HouseRules> = {}): SnakesState {
  return { ...snakesRules.setup({ ...CLASSIC, ...rules }, squares.length), squares };
}

test('the leader is named first', () => {
  expect(describeStandings(on([0, 44]), ['Ana', 'Ben'])).toEqual([
    'Ben is on square 44.',
    'Ana is at the start.',
  ]);
});

test.each([
  { state: on([52]), lines: ['No snakes or ladders within six squares.'] },
  {
    state: on([0]),
    lines: ['A 1 reaches the ladder from 1 to 38.', 'A 4 reaches the ladder from 4 to 14.'],
  },
  { state: on([99], { overshoot: 'stay' }), lines: ['A 1 reaches 100 and wins.'] },
  {
    state: on([99]),
    lines: [
      'A 1 reaches 100 and wins.',
      'A 3 bounces back to the snake from 98 down to 78.',
      'A 4 bounces back to the snake from 97 down to 76.',
      'A 6 bounces back to the snake from 95 down to 24.',
    ],
  },
])('from $state.squares.0: $lines.0', ({ state, lines }) => {
  expect(describeAhead(state, 0)).toEqual(lines);
});
