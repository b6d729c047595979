import { rankOf } from '@tumbletile/words/rules';
import { t } from '../messages/index.ts';
import { dateInWords } from './dates.ts';

export interface SharedResult {
  date: string;
  score: number;
  total: number;
  practice?: boolean;
}

const SQUARES = 10;

/** A result to share. It holds no letter, word or word length, so it spoils nothing. */
export function resultText({ date, score, total, practice }: SharedResult, link: string): string {
  const filled = Math.floor((SQUARES * score) / total);
  const { reached } = rankOf(score, total);
  return [
    t(practice ? 'daily.share.heading.practice' : 'daily.share.heading', {
      date: dateInWords(date, 'short'),
    }),
    reached ? t('daily.share.rank', { rank: reached, score, total }) : `${score}/${total}`,
    '🟧'.repeat(filled) + '⬜'.repeat(SQUARES - filled),
    link,
  ].join('\n');
}
