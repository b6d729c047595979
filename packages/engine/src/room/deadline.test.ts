import { expect, test } from 'vitest';
import { TestRoom } from '../testing/test-room.ts';
import { resume } from './deadline.ts';
import { botMoveAt } from './timed-actions.ts';

const HOUR = 3_600_000;

test.each([
  { what: 'an outage', gap: HOUR },
  { what: 'a clock that jumps ahead', gap: 20_000 * HOUR },
  { what: 'a clock that is set back', gap: -HOUR },
])('after $what a match has the time that it had, and its bot moves', ({ gap }) => {
  const room = new TestRoom({ seconds: 60 });
  room.now = 100 * HOUR;
  room.sit('ann').must('ann', { type: 'add-bot' }).must('ann', { type: 'start' }).wait(15_000);
  const lostSince = room.now;
  room.now += gap;
  for (let node = 0; node < 2; node++) room.act((now, context) => resume(now, context, lostSince));
  expect(room.seenBy('ann').clock).toEqual({ kind: 'match', seconds: 60, msLeft: 45_000 });
  expect(botMoveAt(room.wake(), 1)).toBeLessThan(room.now + 2000);
});

test('a match’s clock runs on while its players are merely away', () => {
  const room = new TestRoom({ seconds: 60 }).sit('ann', 'bob').must('ann', { type: 'start' });
  room.wait(45_000).act(resume);
  expect(room.seenBy('ann').clock?.msLeft).toBe(15_000);
});
