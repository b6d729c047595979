import { addDays } from './calendar.ts';

/** A week runs from Monday to Sunday by the puzzles' dates, wherever its players are. */
export function mondayOf(date: string): string {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

export interface DayScore {
  guest: string;
  date: string;
  score: number;
}

/** Each guest's points in each week, by its Monday. */
export function weeklyTotals(scores: readonly DayScore[]): Map<string, Map<string, number>> {
  const weeks = new Map<string, Map<string, number>>();
  // There are thousands of scores and few dates, and parsing one is slow.
  const mondays = new Map<string, string>();
  for (const { guest, date, score } of scores) {
    const monday = mondays.get(date) ?? mondayOf(date);
    const totals = weeks.get(monday) ?? new Map<string, number>();
    mondays.set(date, monday);
    weeks.set(monday, totals.set(guest, (totals.get(guest) ?? 0) + score));
  }
  return weeks;
}
