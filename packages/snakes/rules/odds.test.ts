import { evolveAll, seededRandom, type Random } from '@tumbletile/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import vectors from '../fixtures/odds.json';
import { CLASSIC, type HouseRules, type Square } from './board.ts';
import { oddsUnder, survivalTable, winChances } from './odds.ts';
import { snakesRules, type SnakesEvent, type SnakesState } from './rules.ts';

const EVERY_RULE_SET: HouseRules[] = [false, true].flatMap((startOffBoard) =>
  [false, true].flatMap((sixRollsAgain) =>
    (['bounce', 'stay'] as const).map((overshoot) => ({ startOffBoard, sixRollsAgain, overshoot })),
  ),
);

function playOut(start: SnakesState, random: Random): number {
  let state = start;
  while (state.winner === null) {
    const events = snakesRules.decide(state, state.turn, { type: 'roll' }, random) as SnakesEvent[];
    state = evolveAll(snakesRules, state, events);
  }
  return state.winner;
}

/** The largest gap between the exact odds and seeded play, in standard errors. */
function gapFromPlay(squares: Square[], rules: HouseRules, exact: number[], games: number): number {
  const start = {
    ...snakesRules.setup(rules, squares.length),
    squares,
    order: [...squares.keys()],
  };
  const random = seededRandom(5);
  const winners = Array.from({ length: games }, () => playOut(start, random));
  const gaps = exact.map((chance, seat) => {
    const share = winners.filter((winner) => winner === seat).length / games;
    return Math.abs(share - chance) / Math.sqrt((chance * (1 - chance)) / games);
  });
  return Math.max(...gaps);
}

test.each(vectors.cases)('from $squares the chances are $win', ({ squares, win }) => {
  expect(winChances(squares, CLASSIC)).toEqual(win.map((chance) => expect.closeTo(chance, 8)));
});

test('a lone token needs 50.165620 throws on average, and 7 at least', () => {
  const short = survivalTable(CLASSIC).map((row) => row[1]!);
  expect(short.reduce((sum, chance) => sum + chance)).toBeCloseTo(50.16562, 6);
  expect(short.findIndex((chance) => chance < 1 - 1e-12)).toBe(7);
});

test('a token on the goal has won', () => {
  expect(winChances([99, 100, 3], CLASSIC)).toEqual([0, 1, 0]);
});

test('where overshooting stays, two tokens on 99 wait for a one: 6 to 5 for the first', () => {
  const [first] = winChances([99, 99], { ...CLASSIC, overshoot: 'stay' });
  expect(first).toBeCloseTo(6 / 11, 12);
});

test('if a six throws again as well, each of their turns wins one time in five', () => {
  const [first] = winChances([99, 99], { ...CLASSIC, overshoot: 'stay', sixRollsAgain: true });
  expect(first).toBeCloseTo(5 / 9, 12);
});

test.each(EVERY_RULE_SET)('under %o the odds agree with seeded play', (rules) => {
  const squares = [rules.startOffBoard ? 0 : 1, 74, 96];
  expect(gapFromPlay(squares, rules, winChances(squares, rules), 6000)).toBeLessThan(3.5);
});

test.each(EVERY_RULE_SET)('under %o the odds are the mean of those after each face', (rules) => {
  const odds = oddsUnder(rules);
  const positions = fc.array(fc.integer({ min: 0, max: 99 }), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(positions, (squares) => {
      const start = {
        ...snakesRules.setup(rules, squares.length),
        squares,
        order: [...squares.keys()],
      };
      let mean = 0;
      for (let face = 0; face < 6; face++) {
        const events = snakesRules.decide(start, 0, { type: 'roll' }, { below: () => face });
        const next = evolveAll(snakesRules, start, events as SnakesEvent[]);
        const queue = [...next.squares.slice(next.turn), ...next.squares.slice(0, next.turn)];
        mean += odds(queue).at(-next.turn)! / 6;
      }
      expect(odds(squares)[0]).toBeCloseTo(mean, 10);
      expect(odds(squares).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
    }),
  );
});
