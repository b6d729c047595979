import type { DailyArchive, DailyResult } from './api.ts';
import { addDays } from './calendar.ts';

/** The current streak is the one that reaches yesterday or today, whatever was played beyond a gap. */
export function streakOf(history: readonly DailyResult[], today: string): DailyArchive['streak'] {
  const played = history.filter(({ onTheDay, score }) => onTheDay && score !== null);
  const runs: { last: string; days: number }[] = [];
  for (const date of played.map((result) => result.date).sort()) {
    const run = runs.at(-1)?.last === addDays(date, -1) ? runs.pop() : undefined;
    runs.push({ last: date, days: (run?.days ?? 0) + 1 });
  }
  // No date is today anywhere more than two days ahead.
  const [from, to] = [addDays(today, -1), addDays(today, 2)];
  const current = runs.find(({ last }) => last >= from && last <= to);
  return { current: current?.days ?? 0, longest: Math.max(0, ...runs.map(({ days }) => days)) };
}
