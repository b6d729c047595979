import { expect, test } from 'vitest';
import { challengeTraits, dailyTraits } from './deals.ts';

const DAILY = { kind: 'daily', date: '2026-03-01', counts: true } as const;

test.each([
  { label: DAILY, purpose: 'this try counts', ends: 'your try' },
  { label: { ...DAILY, late: true as const }, purpose: 'from the archive', ends: 'your try' },
  { label: { ...DAILY, counts: false }, purpose: 'practice', ends: 'this game' },
])('a daily says "$purpose", and that leaving ends $ends', ({ label, purpose, ends }) => {
  expect(dailyTraits(label)).toMatchObject({
    tag: `Daily puzzle: ${purpose}`,
    detail: `1 Mar, ${purpose}`,
    leaveWarning: expect.stringContaining(`Leaving ends ${ends}`),
    sharedPage: 'daily/2026-03-01',
  });
});

test('a challenge that is played again says that it is practice', () => {
  const label = { kind: 'challenge', from: 'Ada', score: 11 } as const;
  expect(challengeTraits(label).tag).toMatch(/^To beat: 11 by .?Ada/);
  expect(challengeTraits({ ...label, practice: true }).tag).toMatch(/^Practice against 11/);
});
