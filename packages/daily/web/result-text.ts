import { LANGUAGES } from '@tumbletile/messages';
import { rankName, rankOf, type WordLanguage } from '@tumbletile/words/rules';
import { LONG_WORD } from '@tumbletile/words/web/long-word.ts';
import { t } from '../messages/index.ts';
import { dateInWords } from './dates.ts';

export interface SharedResult {
  date: string;
  language: WordLanguage;
  score: number;
  total: number;
  /** In the order in which they were made. */
  words: readonly string[];
  practice?: boolean;
}

/** A row for each word and a square for each tile. It has no letter, nor a value that hints at one. */
export function resultText(result: SharedResult, link: string): string {
  const { date, language, score, total, words, practice } = result;
  const { reached } = rankOf(score, total);
  const heading = t(practice ? 'daily.share.heading.practice' : 'daily.share.heading', {
    date: dateInWords(date, 'short'),
  });
  return [
    language === 'en' ? heading : `${heading} · ${LANGUAGES[language].name}`,
    reached
      ? t('daily.share.rank', { rank: rankName(reached), score, total })
      : `${score}/${total}`,
    ...words.map(({ length }) => (length >= LONG_WORD ? '🟩' : '🟧').repeat(length)),
    link,
  ].join('\n');
}
