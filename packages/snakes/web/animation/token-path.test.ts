import { expect, test } from 'vitest';
import {
  CLASSIC,
  destination,
  landing,
  boardOf,
  BOARDS,
  type HouseRules,
  type Moved,
} from '../../rules/index.ts';
import { distance, spaced } from '../board/curve.ts';
import { spotOf } from '../board/layout.ts';
import { spineOf } from '../board/snake-route.ts';
import { squaresTouched, tokenPathOf } from './token-path.ts';

const STAY: HouseRules = { ...CLASSIC, overshoot: 'stay' };
const SHORT: HouseRules = { ...CLASSIC, board: 'short' };

function move(from: number, die: number, rules = CLASSIC): Moved {
  const landed = landing(from, die, rules);
  return { type: 'move', seat: 0, from, die, landed, to: destination(landed, rules) };
}

test.each([
  { from: 0, die: 1, rules: CLASSIC, touched: [1] },
  { from: 8, die: 4, rules: CLASSIC, touched: [9, 10, 11, 12] },
  { from: 96, die: 6, rules: CLASSIC, touched: [97, 98, 99, 100, 99, 98] },
  { from: 99, die: 2, rules: CLASSIC, touched: [100, 99] },
  { from: 28, die: 4, rules: SHORT, touched: [29, 30, 29, 28] },
  { from: 96, die: 6, rules: STAY, touched: [] },
  { from: 99, die: 2, rules: STAY, touched: [] },
])('from $from a $die touches $touched', ({ from, die, rules, touched }) => {
  expect(squaresTouched(move(from, die, rules), rules)).toEqual(touched);
});

test('a bounce onto a snake hops, turns at 100, hops back and slides', () => {
  const kinds = tokenPathOf(move(99, 3), CLASSIC, spotOf(99, BOARDS.classic)).map(
    ({ kind }) => kind,
  );
  expect(kinds).toEqual(['hop', 'turn', 'hop', 'hop', 'pause', 'slide']);
});

test.each([CLASSIC, STAY, SHORT])(
  'every journey is unbroken and ends where the rules say, under %o',
  (rules) => {
    const board = boardOf(rules);
    for (let from = 0; from < board.goal; from++) {
      if (from in board.snakes) continue;
      for (let die = 1; die <= 6; die++) {
        const moved = move(from, die, rules);
        let place = spotOf(from, board);
        for (const leg of tokenPathOf(moved, rules, place)) {
          expect(distance(place, leg.at(0))).toBeLessThan(0.01);
          place = leg.at(1);
        }
        expect(distance(place, spotOf(moved.to, board))).toBeLessThan(0.01);
      }
    }
  },
);

test.each([CLASSIC, SHORT])('a token slides along the back of its snake, under %o', (rules) => {
  const board = boardOf(rules);
  for (const head of Object.keys(board.snakes).map(Number)) {
    const spine = spineOf(head, board);
    const back = spaced(0, spine.length, 2).map((along) => spine.at(along));
    const slide = tokenPathOf(move(head - 1, 1, rules), rules, spotOf(head - 1, board)).at(-1)!;
    for (const share of spaced(0, 1, 0.1)) {
      expect(Math.min(...back.map((point) => distance(point, slide.at(share))))).toBeLessThan(1.5);
    }
  }
});
