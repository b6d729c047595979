import { t } from '../messages/index.ts';
import { rankName, rankOf, type OpenBoard, type Rank } from '../rules/index.ts';

export type Praise = Rank | 'Bravo';

export function nameOfPraise(praise: Praise): string {
  return praise === 'Bravo' ? t('words.rank.bravo') : rankName(praise);
}

/**
 * The rank or praise shown above a finished board, if any. A pupil is never told of falling
 * short, but is not praised for a round in which they made none of its words.
 */
export function praiseFor(
  { score, made }: Pick<OpenBoard, 'score' | 'made'>,
  total: number,
  { isPupil, listWords }: { isPupil: boolean; listWords: readonly string[] },
): Praise | null {
  const rank = total > 0 ? rankOf(score, total).reached : null;
  if (!isPupil) return rank;
  const earned = made.some((word) => listWords.length === 0 || listWords.includes(word));
  return earned ? (rank ?? 'Bravo') : null;
}
