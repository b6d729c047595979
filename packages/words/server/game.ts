import type { Lexicon } from '@tumbletile/lexicon';
import { createWordsGame, type WordsGame } from '../rules/index.ts';
import { dictionaryEditions } from './dictionaries.ts';

/** The game with every edition of its dictionary. `own` replaces the built-in one. */
export function wordsGame(
  own?: Lexicon,
  botMove: WordsGame['bot']['move'] = () => ({ type: 'give-up' }),
): WordsGame {
  const [current, ...earlier] = dictionaryEditions(own);
  return {
    ...createWordsGame(current, botMove),
    earlier: earlier.map((dictionaryFor) => createWordsGame(dictionaryFor, botMove)),
  };
}
