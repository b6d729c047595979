/** The labels of this feature's deals, as rooms and replays carry them. */
import type { DealLabel } from '@tumbletile/protocol';
import type { WordLanguage } from '@tumbletile/words/rules';

export interface DailyLabel extends DealLabel {
  kind: 'daily';
  date: string;
  /** English has none. */
  language?: WordLanguage;
  /** It is the guest's first try, which goes into their record. */
  counts: boolean;
  /** It was begun after its date had ended, so it joins no standings or streak. */
  late?: true;
}

export interface ChallengeLabel extends DealLabel {
  kind: 'challenge';
  from: string;
  score: number;
  /** The player has seen this deck before. */
  practice?: true;
}

export function labelOf(deal: { kind: string } | null): DailyLabel | ChallengeLabel | null {
  const isOurs = deal?.kind === 'daily' || deal?.kind === 'challenge';
  return isOurs ? (deal as DailyLabel | ChallengeLabel) : null;
}

/** Whether this match of a room was played on a deck that its player had already seen. */
export function isPractice(deal: { kind: string } | null, match: number): boolean {
  const label = labelOf(deal);
  if (!label) return false;
  return match > 1 || (label.kind === 'daily' ? !label.counts : label.practice === true);
}
