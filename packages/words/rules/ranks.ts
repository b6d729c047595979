import { t } from '../messages/index.ts';

export const RANKS = [
  { name: 'Good', percent: 40 },
  { name: 'Great', percent: 60 },
  { name: 'Brilliant', percent: 80 },
  { name: 'Genius', percent: 90 },
  { name: 'Perfect', percent: 100 },
] as const;

export type Rank = (typeof RANKS)[number]['name'];

export function rankName(rank: Rank): string {
  return t(`words.rank.${rank.toLowerCase() as Lowercase<Rank>}`);
}

export interface Ranking {
  reached: Rank | null;
  next: { name: Rank; pointsToGo: number } | null;
}

/** Where a score stands, by its share of the deck's value. */
export function rankOf(score: number, total: number): Ranking {
  const ladder = RANKS.map(({ name, percent }) => ({
    name,
    pointsToGo: Math.ceil((total * percent) / 100) - score,
  }));
  return {
    reached: ladder.findLast(({ pointsToGo }) => pointsToGo <= 0)?.name ?? null,
    next: ladder.find(({ pointsToGo }) => pointsToGo > 0) ?? null,
  };
}
