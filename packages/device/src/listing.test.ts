import { expect, test } from 'vitest';
import { surplusOf, type DeviceRoom } from './listing.ts';

const roomsOf = (count: number, finished: number[]) =>
  Array.from({ length: count }, (_, index) => ({
    code: String(index),
    phase: finished.includes(index) ? 'finished' : 'playing',
  })) as DeviceRoom[];

test.each([
  { count: 49, finished: [3], dropped: [] },
  { count: 50, finished: [], dropped: ['49'] },
  { count: 50, finished: [3, 7], dropped: ['7'] },
])(
  'of $count rooms, with $finished over, $dropped go for one more',
  ({ count, finished, dropped }) => {
    expect(surplusOf(roomsOf(count, finished)).map(({ code }) => code)).toEqual(dropped);
  },
);
