import { t } from '../../messages/index.ts';
import type { Action, Verdict, WordLanguage } from '../../rules/index.ts';

/** A guided deck of two words. In the first a tile is buried on purpose; in the second none must be. */
export interface Lesson {
  deck: string;
  steps: { action: Action; text: string }[];
  verdictOn(word: string): Verdict;
}

const WORDS: Record<WordLanguage, [string, string]> = {
  en: ['CAT', 'DOG'],
  es: ['SOL', 'PAN'],
  fr: ['LAC', 'MER'],
};

export function lessonIn(language: WordLanguage): Lesson {
  const [one, two] = WORDS[language];
  const [first = '', middle = '', last = ''] = one;
  const [start = '', centre = '', end = ''] = two;
  const steps: [Action, string][] = [
    ['draw', t('words.learn.first', { word: one })],
    ['end', t('words.learn.place', { tile: first })],
    ['draw', t('words.learn.draw')],
    ['draw', t('words.learn.too-soon', { tile: last, wanted: middle })],
    ['end', t('words.learn.buried', { tile: middle, buried: last })],
    ['end', t('words.learn.uncovered', { tile: last })],
    ['score', t('words.learn.score', { word: one })],
    ['draw', t('words.learn.second', { word: two })],
    ['end', t('words.learn.place', { tile: centre })],
    ['draw', t('words.learn.draw')],
    ['end', t('words.learn.in-time', { tile: end })],
    ['draw', t('words.learn.draw')],
    ['start', t('words.learn.start', { tile: start })],
    ['score', t('words.learn.score', { word: two })],
  ];
  return {
    deck: first + last + middle + centre + end + start,
    steps: steps.map(([action, text]) => ({ action, text })),
    verdictOn: (word) => (word === one || word === two ? 'scores' : 'discards'),
  };
}
