import { expect, test } from 'vitest';
import { addDays } from './calendar.ts';
import { streakOf } from './streak.ts';

const TODAY = '2031-01-02';

/** One character a day, today last: x is played, a played from the archive, and u unfinished. */
const historyOf = (days: string) =>
  [...days].reverse().flatMap((day, ago) => {
    const result = {
      date: addDays(TODAY, -ago),
      room: '',
      total: 50,
      onTheDay: day !== 'a',
      score: day === 'u' ? null : 0,
    };
    return day === '.' ? [] : [result];
  });

test.each([
  { days: '', current: 0, longest: 0 },
  { days: 'xxxx', current: 4, longest: 4 },
  { days: 'xxx.', current: 3, longest: 3 },
  { days: 'xxu', current: 2, longest: 2 },
  { days: 'xxx..', current: 0, longest: 3 },
  { days: 'xxxax', current: 1, longest: 3 },
])('"$days" is a streak of $current, and $longest at best', ({ days, ...streak }) => {
  expect(streakOf(historyOf(days), TODAY)).toEqual(streak);
});

test.each([
  { days: 'xx.x', ahead: 1, current: 2 },
  { days: 'xxxx', ahead: 1, current: 4 },
  { days: 'xx.....x', ahead: 6, current: 2 },
  { days: 'x', ahead: 6, current: 0 },
])('"$days", ending $ahead days from now, is a streak of $current', ({ days, ahead, current }) => {
  expect(streakOf(historyOf(days), addDays(TODAY, -ahead)).current).toBe(current);
});
