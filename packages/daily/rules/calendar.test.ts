import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, beginningOf, currentDates, endOf, isDate, utcDate } from './calendar.ts';

test.each([
  { text: '2032-02-29', valid: true },
  { text: '2030-02-29', valid: false },
  { text: '2030-13-01', valid: false },
  { text: '2030-6-1', valid: false },
  { text: '2030-06-15T00:00', valid: false },
  { text: ['2030-06-15'], valid: false },
])('$text is a date: $valid', ({ text, valid }) => {
  expect(isDate(text)).toBe(valid);
});

test('a date lasts from midnight in UTC+14 to midnight in UTC-12', () => {
  expect(beginningOf('2030-06-15')).toBe(Date.parse('2030-06-15T00:00+14:00'));
  expect(endOf('2030-06-15')).toBe(Date.parse('2030-06-16T00:00-12:00'));
});

test('the current dates are those that have begun and not ended', () => {
  const hours = fc.integer({ min: 500_000, max: 600_000 });
  fc.assert(
    fc.property(hours, fc.constantFrom(-1, 0), (hour, nudge) => {
      const now = hour * 3_600_000 + nudge;
      const near = [-2, -1, 0, 1, 2].map((days) => addDays(utcDate(now), days));
      expect(currentDates(now)).toEqual(
        near.filter((date) => beginningOf(date) <= now && now < endOf(date)),
      );
    }),
  );
});
