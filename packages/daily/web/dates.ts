import { addDays } from '../rules/calendar.ts';

/** The device's own calendar date, as `YYYY-MM-DD`. */
export function localDate(now: Date): string {
  const pad = (figure: number, width: number): string => String(figure).padStart(width, '0');
  return `${pad(now.getFullYear(), 4)}-${pad(now.getMonth() + 1, 2)}-${pad(now.getDate(), 2)}`;
}

const STYLES = {
  full: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  short: { day: 'numeric', month: 'short' },
  month: { month: 'long', year: 'numeric' },
} as const;

/** A date in words. It names the same day in every time zone. */
export function dateInWords(date: string, style: keyof typeof STYLES): string {
  return new Date(date)
    .toLocaleDateString('en-GB', { ...STYLES[style], timeZone: 'UTC' })
    .replace(',', '');
}

/** The dates of a month, `YYYY-MM`, each with its day of the week: 1 for Monday. */
export function daysOf(month: string): { date: string; weekday: number }[] {
  return Array.from({ length: 31 }, (_, days) => addDays(`${month}-01`, days))
    .filter((date) => date.startsWith(month))
    .map((date) => ({ date, weekday: new Date(date).getUTCDay() || 7 }));
}
