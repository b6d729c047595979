import { locale, pageLanguage, type Language } from '@tumbletile/messages';
import { addDays } from '../rules/calendar.ts';
import { dateInWords } from './dates.ts';

/** From one date to another, as the language writes that: "15–21 Jun". */
export function datesInWords(first: string, last: string): string {
  const format = new Intl.DateTimeFormat(locale(), {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
  return format.formatRange(new Date(first), new Date(last));
}

/** Where a week does not begin on Monday, with 0 for Sunday. Firefox's `Intl` cannot say. */
const WEEK_STARTS: Partial<Record<Language, number>> = { hi: 0, ar: 6 };
const weekStart = (): number => WEEK_STARTS[pageLanguage()] ?? 1;
const A_SUNDAY = '2023-01-01';

/** The headings of a calendar's columns. */
export function weekdayNames(): string[] {
  // Arabic has no short names, and its whole ones do not fit.
  const style = pageLanguage() === 'ar' ? 'initial' : 'weekday';
  return Array.from({ length: 7 }, (_, days) =>
    dateInWords(addDays(A_SUNDAY, weekStart() + days), style),
  );
}

/** The dates of a month, `YYYY-MM`, each with its column in a calendar, from 1. */
export function daysOf(month: string): { date: string; weekday: number }[] {
  return Array.from({ length: 31 }, (_, days) => addDays(`${month}-01`, days))
    .filter((date) => date.startsWith(month))
    .map((date) => ({ date, weekday: ((new Date(date).getUTCDay() + 7 - weekStart()) % 7) + 1 }));
}
