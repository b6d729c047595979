import { locale, pageLanguage } from '@tumbletile/messages';

/** The device's own calendar date, as `YYYY-MM-DD`. */
export function localDate(now: Date): string {
  const pad = (figure: number, width: number): string => String(figure).padStart(width, '0');
  return `${pad(now.getFullYear(), 4)}-${pad(now.getMonth() + 1, 2)}-${pad(now.getDate(), 2)}`;
}

const STYLES = {
  full: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  day: { weekday: 'long', day: 'numeric', month: 'long' },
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
