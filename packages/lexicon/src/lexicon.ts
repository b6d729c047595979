import type { WordLanguage } from './languages.ts';
import { indexWords } from './word-index.ts';
import { anyBegins } from './word-bytes.ts';

/** A set of words in capitals. */
export interface Lexicon {
  /** Two lexicons with one hash have the same words. */
  hash: string;
  size: number;
  has(word: string): boolean;
  /** Whether some word contains these letters in a row. */
  canBecome(fragment: string): boolean;
  /** In alphabetical order. */
  words(): Iterable<string>;
}

/** Where the built-in dictionaries come from. It gives the same two objects each time. */
export type Lexicons = (language: WordLanguage) => { accepted: Lexicon; common: Lexicon };

/** Takes words that are spelt in tiles already. */
export function lexiconOfTiles(words: readonly string[]): Lexicon {
  const { hash, text, starts, suffixes } = indexWords(words);
  const isOneLine = (tiles: string): boolean => !tiles.includes('\n');
  return {
    hash,
    size: starts.length,
    has: (word) => isOneLine(word) && anyBegins(text, starts, `${word}\n`),
    canBecome: (fragment) => isOneLine(fragment) && anyBegins(text, suffixes, fragment),
    words: () => new TextDecoder().decode(text).split('\n').slice(0, -1),
  };
}

/** Takes words in either case. One with anything but the letters A to Z in it is left out. */
export function buildLexicon(words: Iterable<string>): Lexicon {
  const capitals = Array.from(words, (word) => word.toUpperCase());
  return lexiconOfTiles(capitals.filter((word) => /^[A-Z]*$/.test(word)));
}
