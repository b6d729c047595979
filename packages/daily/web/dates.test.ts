import { afterEach, expect, test, vi } from 'vitest';
import { dateInWords, daysOf, localDate } from './dates.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  { zone: 'Pacific/Auckland', date: '2027-01-01' },
  { zone: 'Pacific/Honolulu', date: '2026-12-31' },
])('at noon UTC on New Year’s Eve it is $date in $zone', ({ zone, date }) => {
  vi.stubEnv('TZ', zone);
  expect(localDate(new Date('2026-12-31T12:00Z'))).toBe(date);
  expect(dateInWords('2026-03-01', 'full')).toBe('Sunday 1 March 2026');
});

test.each([
  { month: '2026-03', length: 31, weekday: 7 },
  { month: '2028-02', length: 29, weekday: 2 },
])('$month has $length days, from day $weekday of the week', ({ month, length, weekday }) => {
  vi.stubEnv('TZ', 'Pacific/Honolulu');
  expect(daysOf(month)).toHaveLength(length);
  expect(daysOf(month)[0]).toEqual({ date: `${month}-01`, weekday });
});
