import { expect, test } from 'vitest';
import { boardOf, CLASSIC, destination, GOAL, type HouseRules } from './board.ts';
import { BOARDS, cellOf, squareAt } from './boards.ts';
import { describe, describeOpening } from './describe.ts';
import { snakes } from './game.ts';
import { survivalTable, winChances } from './odds.ts';
import { snakesRules, type SnakesEvent } from './rules.ts';

const SHORT: HouseRules = { ...CLASSIC, board: 'short' };
const STAY: HouseRules = { ...SHORT, overshoot: 'stay' };

function told(rules: HouseRules, from: number, die: number): string {
  const state = { ...snakesRules.setup(rules, 2), order: [0, 1], squares: [from, 1] };
  const events = snakesRules.decide(state, 0, { type: 'roll' }, { below: () => die - 1 });
  const context = { names: ['Ana', 'Ben'], rules, order: state.order };
  return (events as SnakesEvent[]).flatMap((event) => describe(event, context)).join(' ');
}

test('it has five ladders and four snakes', () => {
  const squares = Array.from({ length: 30 }, (_, index) => index + 1);
  const jumps = squares.flatMap((square) => {
    const to = destination(square, SHORT);
    return to === square ? [] : `${square}→${to}`;
  });
  expect(jumps.join(' ')).toBe('3→11 6→17 9→18 14→4 15→26 19→8 21→28 24→16 29→20');
});

test('its 30 squares wind up five rows of six', () => {
  expect([1, 6, 7, 30].map((square) => cellOf(square, BOARDS.short))).toEqual([
    { row: 0, column: 0 },
    { row: 0, column: 5 },
    { row: 1, column: 5 },
    { row: 4, column: 5 },
  ]);
  for (let square = 1; square <= 30; square++)
    expect(squareAt(cellOf(square, BOARDS.short), BOARDS.short)).toBe(square);
});

test.each([
  { rules: SHORT, mean: 17.056164 },
  { rules: STAY, mean: 14.731221 },
])('a lone token needs $mean throws on average, with $rules.overshoot', ({ rules, mean }) => {
  const short = survivalTable(rules).map((row) => row[1]!);
  expect(short.reduce((sum, chance) => sum + chance)).toBeCloseTo(mean, 6);
});

test('a token on 30 has won', () => {
  expect(winChances([28, 30], SHORT)).toEqual([0, 1]);
});

test.each([
  [SHORT, 27, 3, 'Ana throws a 3 and moves to square 30. Ana wins the game!'],
  [STAY, 27, 4, 'Ana throws a 4, which would pass 30, and stays on square 27.'],
  [
    SHORT,
    27,
    4,
    'Ana throws a 4, passes 30 and bounces back to square 29. A snake! Ana slides from 29 down to 20.',
  ],
])('the log goes by its last square: %o, from %i a %i', (rules, from, die, lines) => {
  expect(told(rules, from, die)).toBe(lines);
});

test('rules that name no board are the classic ones, and stay as they were given', () => {
  expect(snakes.options.parse({})).toStrictEqual(CLASSIC);
  expect(boardOf(CLASSIC).goal).toBe(GOAL);
  expect([4, 14, 29].map(destination)).toEqual([14, 14, 29]);
  expect(told(CLASSIC, 27, 3)).toBe('Ana throws a 3 and moves to square 30.');
  expect(snakes.options.safeParse({ board: 'long' }).success).toBe(false);
});

test('in English, a list of names has no marks of direction', () => {
  expect(describeOpening(['علي', 'Ben'])[0]).toBe('2 players are playing: علي and Ben.');
});
