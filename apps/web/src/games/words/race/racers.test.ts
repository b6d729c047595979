import { expect, test } from 'vitest';
import type { WordsSession } from '../session.ts';
import { deckSizeOf, racersIn, togetherOf } from './racers.ts';

/** Three pupils, of whom the last was removed. This screen has seen the first draw four of ten. */
function classOf(list: string[] | undefined, deckCounts: number[]): WordsSession {
  return {
    room: {
      match: 1,
      deal: { kind: 'list' },
      options: { tiles: 30, list },
      settings: { supervised: true },
      seats: [{ name: 'Ada' }, { name: 'Ben' }, { name: 'Cy', left: true }],
      view: {
        boards: deckCounts.map((deckCount, seat) => ({ deckCount, score: 5, over: seat === 2 })),
      },
    },
    presence: { away: [] },
    events: Array.from({ length: 4 }, () => ({ type: 'drew', seat: 0 })),
  } as unknown as WordsSession;
}

test.each([
  { by: 'its words', list: ['WHALE', 'OTTER'], deckCounts: [0, 0, 0] },
  { by: 'one’s own draws', list: undefined, deckCounts: [6, 2, 2] },
  { by: 'the fullest deck', list: undefined, deckCounts: [0, 10, 2] },
])('the size of a list’s deck is known by $by', ({ list, deckCounts }) => {
  expect(deckSizeOf(classOf(list, deckCounts))).toBe(10);
});

test('a pupil who was removed is not counted with the class', () => {
  expect(togetherOf(racersIn(classOf(undefined, [6, 2, 2])))).toBe(
    '10 points together, 0 of 2 finished',
  );
});
