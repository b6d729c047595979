import { expect, test } from 'vitest';
import type { WordsSession } from '../session.ts';
import { describeClassProgress, progressOf, racersIn } from './racers.ts';

/** Three pupils on a hidden list's deck of ten. The last was removed. */
const session = {
  room: {
    options: { tiles: 30 },
    settings: { supervised: true },
    seats: [{ name: 'Ada' }, { name: 'Ben' }, { name: 'Cy', left: true }],
    view: {
      tiles: 10,
      boards: [5, 0, 2].map((deckCount, seat) => ({ deckCount, score: 5, over: seat === 2 })),
    },
  },
  presence: { away: [] },
} as unknown as WordsSession;

test('progress goes by the deck as it was dealt', () => {
  expect(progressOf(racersIn(session))).toBe(0.75);
});

test('a pupil who was removed is not counted with the class', () => {
  expect(describeClassProgress(racersIn(session))).toBe(
    'Class: 10 points together, 0 of 2 finished',
  );
});
