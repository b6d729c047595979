import { valueOf, type WordLanguage } from '@tumbletile/words/rules';
import type { BestWords, DatedWord } from './api.ts';

const KEPT = 3;

/** A word stands once, with the date on which it was first made. Of equals, the earlier is kept. */
export function bestWordsOf(
  tries: readonly { date: string; words?: readonly string[] }[],
  language: WordLanguage,
): BestWords {
  const found = new Map<string, DatedWord>();
  for (const { date, words = [] } of [...tries].sort((a, b) => (a.date < b.date ? -1 : 1))) {
    for (const word of words) {
      if (!found.has(word)) found.set(word, { word, points: valueOf(word, language), date });
    }
  }
  const longer = (a: DatedWord, b: DatedWord): number => b.word.length - a.word.length;
  const richer = (a: DatedWord, b: DatedWord): number => b.points - a.points;
  return {
    longest: [...found.values()].sort((a, b) => longer(a, b) || richer(a, b)).slice(0, KEPT),
    highest: [...found.values()].sort((a, b) => richer(a, b) || longer(a, b)).slice(0, KEPT),
  };
}
