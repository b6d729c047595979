import type { DailyStandings } from '../rules/index.ts';
import type { DailyQueries, DailyTry } from './daily-queries.ts';

const LISTED = 20;

export async function standingsOf(
  dailies: DailyQueries,
  date: string,
  own: DailyTry | undefined,
): Promise<DailyStandings> {
  const { best, counts } = await dailies.standings(date, LISTED);
  const scores = Array.from(counts, ([score, players]) => ({ score, players })).sort(
    (one, other) => other.score - one.score,
  );
  const above = (score: number): number =>
    scores.reduce((sum, entry) => sum + (entry.score > score ? entry.players : 0), 0);
  return {
    players: above(-1),
    best: best.flatMap(({ name, score, guest }) =>
      score === null ? [] : { place: above(score) + 1, name, score, you: guest === own?.guest },
    ),
    scores,
    place: own?.onTheDay && own.name !== '' && own.score !== null ? above(own.score) + 1 : null,
  };
}
