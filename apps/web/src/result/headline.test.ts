import type { RoomState } from '@tumbletile/protocol';
import { expect, test } from 'vitest';
import { headlineOf, shouldCelebrate, winnersOf } from './headline.ts';

test.each([
  { standings: [[0], [1]], own: [0], headline: 'You win!' },
  { standings: [[0], [1]], own: [1], headline: 'Ada wins!' },
  { standings: [[0], [1]], own: [0, 1], headline: 'Ada wins!' },
  { standings: [[0, 1]], own: [1], headline: 'Ada and Bo share the win!' },
  { standings: [[2], [0], [1]], own: [], headline: '\u2068محمد\u2069 wins!' },
  { standings: [[0]], own: [0], headline: 'You scored 11' },
  { standings: [[0]], own: [1], headline: 'Ada scored 11' },
  { standings: [[0], [1]], own: [1], supervised: true, headline: 'You scored 7' },
  { standings: [[0], [1]], own: [2], supervised: true, headline: 'The round is over' },
])('$standings from seats $own is "$headline"', ({ standings, own, supervised, headline }) => {
  const room = {
    seats: ['Ada', 'Bo', 'محمد'].map((name) => ({ name })),
    result: { standings, scores: [11, 7, 20] },
    you: { seats: own },
    settings: { supervised },
  };
  expect(headlineOf(room as RoomState)).toBe(headline);
});

function ended(scores: number[], supervised = false): RoomState {
  const seats = [{ name: 'Ada' }, { name: 'Bo' }];
  const result = { standings: [[0, 1]], scores };
  return { seats, result, you: { seats: [0] }, settings: { supervised } } as RoomState;
}

test('when all give up at 0, no one wins and nothing is celebrated', () => {
  const room = ended([0, 0]);
  expect(headlineOf(room)).toBe('No one scored');
  expect(winnersOf(room.result)).toEqual([]);
  expect(shouldCelebrate(room)).toBe(false);
});

test('in a supervised room, only a score of your own is celebrated', () => {
  expect(shouldCelebrate(ended([0, 9], true))).toBe(false);
  expect(shouldCelebrate(ended([3, 9], true))).toBe(true);
});
