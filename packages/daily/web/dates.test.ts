import { setPageLanguage, type Catalogue } from '@tumbletile/messages';
import { afterEach, expect, test, vi } from 'vitest';
import { daysOf, weekdayNames } from './calendar-dates.ts';
import { dateInWords, localDate } from './dates.ts';

/** Test files share their modules, so the others must go on finding no catalogue. */
const NO_CATALOGUE = undefined as unknown as Catalogue;

afterEach(() => {
  vi.unstubAllEnvs();
  setPageLanguage('en', NO_CATALOGUE);
});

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

test.each([
  { language: 'de', date: 'Sonntag, 1. März 2026', first: 'Mo', column: 7 },
  { language: 'hi', date: 'रविवार, 1 मार्च 2026', first: 'रवि', column: 1 },
  { language: 'ar', date: 'الأحد، 1 مارس 2026', first: 'س', column: 2 },
] as const)('a calendar in $language begins with $first', ({ language, date, first, column }) => {
  setPageLanguage(language, NO_CATALOGUE);
  expect(dateInWords('2026-03-01', 'full')).toBe(date);
  expect([weekdayNames()[0], daysOf('2026-03')[0]?.weekday]).toEqual([first, column]);
});
