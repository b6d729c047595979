import type { Store } from '@tumbletile/store';
import {
  addDays,
  endOf,
  mondayOf,
  type Group,
  type GroupMember,
  type GroupSummary,
  type PastWeek,
} from '../rules/index.ts';
import { dailyQueries, type DailyTry } from './daily-queries.ts';
import type { MemberScore, StoredGroup, StoredMember } from './group-queries.ts';
import { withWords } from './made-words.ts';

export const PAST_WEEKS = 8;

const bestFirst = (one: { score: number | null }, other: { score: number | null }): number =>
  (other.score ?? -1) - (one.score ?? -1);

/** Someone who joins later cannot win a week that the others played without them. */
function winnersOf(
  sunday: string,
  totals: ReadonlyMap<string, number> | undefined,
  members: readonly StoredMember[],
): Pick<PastWeek, 'winners' | 'points'> {
  const over = Date.parse(addDays(sunday, 1));
  const present = members.filter(({ joined_at }) => joined_at < over);
  const points = Math.max(0, ...present.map(({ guest }) => totals?.get(guest) ?? 0));
  const winners = present.filter(({ guest }) => totals?.get(guest) === points);
  return { winners: winners.map(({ name }) => name), points };
}

/** How many of these tries each word was made in. */
function findersOf(tries: readonly DailyTry[]): Map<string, number> {
  const finders = new Map<string, number>();
  for (const word of tries.flatMap(({ words }) => [...new Set(words)]))
    finders.set(word, (finders.get(word) ?? 0) + 1);
  return finders;
}

/** A group's table for one date, as one of its members may see it. */
export async function resultsOf(
  store: Store,
  { language, members }: StoredGroup,
  { viewer, date, now }: { viewer: string; date: string; now: number },
): Promise<Pick<Group, 'members' | 'weeks'>> {
  const dailies = dailyQueries(store, language);
  const guests = members.map(({ guest }) => guest);
  const monday = mondayOf(date);
  const past = Array.from({ length: PAST_WEEKS }, (_, back): [string, string] => [
    addDays(monday, -7 * back - 7),
    addDays(monday, -7 * back - 1),
  ]);
  const tries = await withWords(store, await dailies.triesAt(date, guests));
  const [thisWeek, ...pastTotals] = await dailies.totalsOver([[monday, date], ...past], guests);
  const finders = findersOf(tries);
  const viewerHasFinished = tries.some(({ guest, score }) => guest === viewer && score !== null);

  // A room's code or a replay's id would lead to the words, so neither is ever given.
  const rows = members.map(({ id, guest, name }, index): GroupMember => {
    const attempt = tries.find((candidate) => candidate.guest === guest);
    const words = (viewerHasFinished && attempt?.words) || null;
    return {
      id,
      name,
      you: guest === viewer,
      founder: index === 0,
      playing: attempt?.score === null,
      late: attempt?.onTheDay === false,
      score: attempt?.score ?? null,
      words,
      unique: words && [...new Set(words)].filter((word) => finders.get(word) === 1),
      week: thisWeek?.get(guest) ?? 0,
    };
  });
  const weeks = past.map(([start, sunday], back): PastWeek => ({
    monday: start,
    ...winnersOf(sunday, pastTotals[back], members),
    ended: now >= endOf(sunday),
  }));
  return { members: rows.sort(bestFirst), weeks: weeks.filter(({ points }) => points > 0) };
}

export function summariesOf(scores: readonly MemberScore[], viewer: string): GroupSummary[] {
  const groups = new Map<string, GroupSummary>();
  for (const { id, title, language, guest, name, score } of scores) {
    const group = groups.get(id) ?? { id, title, language, size: 0, finished: [] };
    groups.set(id, group);
    group.size++;
    if (score !== null) group.finished.push({ name, score, you: guest === viewer });
  }
  for (const { finished } of groups.values()) finished.sort(bestFirst);
  return [...groups.values()];
}
