import type { DailyArchive, DailyResult } from './api.ts';
import { addDays } from './calendar.ts';

export function streakOf(history: readonly DailyResult[], today: string): DailyArchive['streak'] {
  const played = history.filter(({ onTheDay, score }) => onTheDay && score !== null);
  let last = '';
  let run = 0;
  let longest = 0;
  for (const date of played.map((result) => result.date).sort()) {
    run = addDays(date, -1) === last ? run + 1 : 1;
    longest = Math.max(longest, run);
    last = date;
  }
  return { current: last >= addDays(today, -1) ? run : 0, longest };
}
