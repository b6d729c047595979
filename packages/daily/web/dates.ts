import { locale, pageLanguage, type Language } from '@tumbletile/messages';
import { addDays } from '../rules/calendar.ts';

/** The device's own calendar date, as `YYYY-MM-DD`. */
export function localDate(now: Date): string {
  const pad = (figure: number, width: number): string => String(figure).padStart(width, '0');
  return `${pad(now.getFullYear(), 4)}-${pad(now.getMonth() + 1, 2)}-${pad(now.getDate(), 2)}`;
}

const STYLES = {
  full: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  short: { day: 'numeric', month: 'short' },
  dated: { day: 'numeric', month: 'short', year: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'short' },
  initial: { weekday: 'narrow' },
} as const;

/** A date in words. It names the same day in every time zone. */
export function dateInWords(date: string, style: keyof typeof STYLES): string {
  const words = new Date(date).toLocaleDateString(locale(), { ...STYLES[style], timeZone: 'UTC' });
  // Browsers differ on whether British English has a comma after the weekday.
  return pageLanguage() === 'en' ? words.replace(',', '') : words;
}

/** The day that a calendar's rows begin on, where it is not Monday. Sunday is 0. Firefox's `Intl` does not say. */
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
