import { expect, test } from 'vitest';
import { eventsSinceOwn } from './leisurely.ts';

const move = (seat: number) => ({ type: 'move', seat });

test.each([
  { when: 'you have not moved', events: [move(1), { type: 'tie' }], news: 2 },
  { when: 'you moved last', events: [move(1), move(0)], news: 0 },
  { when: 'others moved after you', events: [move(1), move(0), move(1), move(2)], news: 2 },
  {
    when: 'the clock moved for you',
    events: [move(0), move(1), { type: 'timed-out', seat: 0 }, move(0)],
    news: 3,
  },
])('when $when, the last $news events are news', ({ events, news }) => {
  expect(eventsSinceOwn(events, [0])).toEqual(events.slice(events.length - news));
});
