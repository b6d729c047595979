import { evolveAll, seededRandom, type Random } from '@tumbletile/engine';
import fc from 'fast-check';
import { describe as group, expect, test } from 'vitest';
import vectors from '../fixtures/snakes.json' with { type: 'json' };
import { CLASSIC, destination, LADDERS, landing, SNAKES, type HouseRules } from './board.ts';
import { BOARDS, cellOf } from './boards.ts';
import { describe, describeOpening } from './describe.ts';
import { snakesRules, type SnakesEvent } from './rules.ts';

function play(players: number, random: Random, throws: number, rules: HouseRules = CLASSIC) {
  let state = snakesRules.setup(rules, players);
  const events: SnakesEvent[] = [];
  for (let thrown = 0; thrown < throws && state.winner === null; thrown++) {
    const step = snakesRules.decide(state, state.turn, { type: 'roll' }, random) as SnakesEvent[];
    events.push(...step);
    state = evolveAll(snakesRules, state, step);
  }
  return { state, events, moves: events.filter((event) => event.type === 'move') };
}

function playDice(players: number, dice: number[], rules: Partial<HouseRules> = {}) {
  const left = [...dice];
  return play(players, { below: () => left.shift()! - 1 }, dice.length, { ...CLASSIC, ...rules });
}

test('the board is the published one', () => {
  expect({ ladders: LADDERS, snakes: SNAKES }).toEqual(vectors.board);
  expect([1, 10, 11, 100].map((square) => cellOf(square, BOARDS.classic))).toEqual([
    { row: 0, column: 0 },
    { row: 0, column: 9 },
    { row: 1, column: 9 },
    { row: 9, column: 0 },
  ]);
});

test.each([
  { from: 1, die: 4, to: 5 },
  { from: 33, die: 3, to: 44 },
  { from: 77, die: 2, to: 19 },
  { from: 77, die: 3, to: 100 },
  { from: 96, die: 5, to: 99 },
  { from: 99, die: 4, to: 76 },
])('from $from, a $die ends on $to', ({ from, die, to }) => {
  expect(destination(landing(from, die, CLASSIC))).toBe(to);
});

test.each(vectors.order)(
  'the dice $dice give the order $order',
  ({ players, dice, rollers, order }) => {
    const { state, events } = playDice(players, dice);
    expect(events.flatMap((event) => (event.type === 'order-roll' ? [event.seat] : []))).toEqual(
      rollers,
    );
    expect(state.order).toEqual(order);
  },
);

test.each(vectors.games)(
  'game %# goes square by square to its winner',
  ({ players, dice, order, squares, winner }) => {
    const { state, moves } = playDice(players, dice);
    expect(moves.map(({ to }) => to)).toEqual(squares);
    expect(state).toMatchObject({ order, winner });
  },
);

group('house rules', () => {
  test('off the board, a first 1 climbs to 38', () => {
    expect(playDice(2, [6, 1, 1], { startOffBoard: true }).state.squares).toEqual([38, 0]);
  });

  test('a six throws again in play, but not for the order', () => {
    expect(
      playDice(2, [6, 1, 6, 1, 1], { sixRollsAgain: true }).moves.map(({ seat }) => seat),
    ).toEqual([0, 0, 1]);
  });

  test('a throw past 100 can move nothing', () => {
    expect(landing(96, 5, { ...CLASSIC, overshoot: 'stay' })).toBe(96);
  });
});

test('under any rules the order is a permutation, no token rests on a snake, and someone wins', () => {
  const rules = fc.record({
    startOffBoard: fc.boolean(),
    sixRollsAgain: fc.boolean(),
    overshoot: fc.constantFrom('bounce', 'stay'),
  });
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 4 }),
      fc.integer(),
      rules,
      (players, seed, houseRules) => {
        const { state, moves } = play(players, seededRandom(seed), Infinity, houseRules);
        expect(state.order!.toSorted()).toEqual([0, 1, 2, 3].slice(0, players));
        expect(
          moves.filter(({ to }) => to in SNAKES || to in LADDERS || to < 1 || to > 100),
        ).toEqual([]);
        expect(moves.findIndex(({ to }) => to === 100)).toBe(moves.length - 1);
      },
    ),
  );
});

group('the wording', () => {
  const names = ['Ann', 'Bob', 'Cy'];

  test('tells every operation by name', () => {
    const { state, events } = playDice(3, [5, 3, 3, 2, 6, 3, 1, 2, 2]);
    const context = { names, rules: CLASSIC, order: state.order };
    expect([
      ...describeOpening(names),
      ...events.flatMap((event) => describe(event, context)),
    ]).toEqual([
      '3 players are playing: Ann, Bob and Cy.',
      'Deciding the order of play: the highest throw goes first.',
      'Ann throws a 5 for the order.',
      'Bob throws a 3 for the order.',
      'Cy throws a 3 for the order.',
      'A tie between Bob and Cy: they throw again.',
      'Bob throws a 2 for the order.',
      'Cy throws a 6 for the order.',
      'The order of play is Ann, Cy, Bob.',
      'Ann throws a 3 and moves to square 4.',
      'A ladder! Ann climbs from 4 to 14.',
      'Cy throws a 1 and moves to square 2.',
      'Bob throws a 2 and moves to square 3.',
      'Game not over.',
      'Ann throws a 2 and moves to square 16.',
      'A snake! Ann slides from 16 down to 6.',
    ]);
  });

  test.each([
    { overshoot: 'bounce', line: 'Ann throws a 2, passes 100 and bounces back to square 99.' },
    { overshoot: 'stay', line: 'Ann throws a 2, which would pass 100, and stays on square 99.' },
  ] as const)('tells a $overshoot that ends where it began', ({ overshoot, line }) => {
    const event = { type: 'move', seat: 0, die: 2, from: 99, landed: 99, to: 99 } as const;
    expect(describe(event, { names, rules: { ...CLASSIC, overshoot }, order: [0, 1, 2] })).toEqual([
      line,
    ]);
  });
});
