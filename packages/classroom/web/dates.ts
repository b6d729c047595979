import { locale } from '@tumbletile/messages';

/** "Friday 6 March". */
export function dayInWords(time: string): string {
  return new Date(time).toLocaleDateString(locale(), {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
  });
}

/** "6 Mar", of a date such as `2026-03-06`. */
export function shortDate(date: string): string {
  const options = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return new Date(date).toLocaleDateString(locale(), options);
}

/** This device's date at a moment, as a date field holds it. */
export function dateAt(time: number | string): string {
  const moment = new Date(time);
  return new Date(+moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The last moment of a date on this device. An empty field is no end. */
export function endOfDate(date: string): string | null {
  return date ? new Date(`${date}T23:59:59.999`).toISOString() : null;
}
