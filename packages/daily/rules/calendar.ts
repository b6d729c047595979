const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;
/** Kiritimati is the first to see a date, and Baker Island the last. */
const EARLIEST_ZONE = 14 * HOUR;
const LATEST_ZONE = -12 * HOUR;

/** Whether this is a day of the calendar, written `YYYY-MM-DD`. */
export function isDate(text: unknown): text is string {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const time = Date.parse(text);
  return !Number.isNaN(time) && utcDate(time) === text;
}

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY);
}

/** The moment at which a date has begun somewhere. */
export function beginningOf(date: string): number {
  return Date.parse(date) - EARLIEST_ZONE;
}

/** The moment at which a date has ended everywhere. */
export function endOf(date: string): number {
  return Date.parse(date) + DAY - LATEST_ZONE;
}

/** The two or three dates that are today somewhere, the earliest first. */
export function currentDates(now: number): string[] {
  return [...new Set([LATEST_ZONE, 0, EARLIEST_ZONE].map((zone) => utcDate(now + zone)))];
}

/** A device's own date if that is today somewhere, and otherwise the date in UTC. */
export function todayFor(claimed: string | undefined, now: number): string {
  return currentDates(now).find((date) => date === claimed) ?? utcDate(now);
}

/** A week runs from Monday to Sunday by the puzzles' dates, wherever its players are. */
export function mondayOf(date: string): string {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}
