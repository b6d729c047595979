import { expect, test } from 'vitest';
import { CLASSIC, snakesRules, winChances, type SnakesEvent } from '../../rules/index.ts';
import { biggestSwing, describeSwing, oddsHistory } from './odds-history.ts';

const events: SnakesEvent[] = [
  { type: 'order-decided', order: [1, 2, 0] },
  { type: 'move', seat: 1, die: 3, from: 1, landed: 4, to: 14 },
  { type: 'move', seat: 2, die: 1, from: 27, landed: 28, to: 84 },
  { type: 'move', seat: 0, die: 1, from: 79, landed: 80, to: 100 },
  { type: 'won', seat: 0 },
];
const history = oddsHistory(snakesRules.setup(CLASSIC, 3), events);

test('the odds are by seat, whoever moves next', () => {
  const [first, second, third] = winChances([1, 1, 1], CLASSIC);
  expect(history[0]?.chances).toEqual([third, first, second]);
  const [next, after, mover] = winChances([1, 1, 14], CLASSIC);
  expect(history[1]?.chances).toEqual([after, mover, next]);
  expect(history.map(({ chances }) => chances).slice(3)).toEqual([[1, 0, 0]]);
});

test('the biggest swing is named, and is never the winning throw', () => {
  expect(describeSwing(biggestSwing(history)!, 'Cy')).toMatch(
    /^On throw 2, Cy climbed the ladder from 28 to 84, and their chance went from 3\d% to 5\d%\.$/,
  );
});
