import type { RoomState } from '@tumbletile/protocol';
import { expect, test } from 'vitest';
import { headlineOf } from './headline.ts';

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
