import { indexWords, type WordIndex } from './word-index.ts';
import { anyBegins, END } from './word-bytes.ts';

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

const LETTERS = /^[A-Z]*$/;

export function lexiconOf({ hash, text, starts, suffixes }: WordIndex): Lexicon {
  return {
    hash,
    size: starts.length,
    has: (word) => LETTERS.test(word) && anyBegins(text, starts, `${word}\n`),
    canBecome: (fragment) => LETTERS.test(fragment) && anyBegins(text, suffixes, fragment),
    *words() {
      const bytes = Buffer.from(text.buffer, text.byteOffset, text.length);
      for (const start of starts) yield bytes.toString('latin1', start, bytes.indexOf(END, start));
    },
  };
}

/** Takes words in either case. One with anything but the letters A to Z in it is left out. */
export function buildLexicon(words: Iterable<string>): Lexicon {
  const capitals = Array.from(words, (word) => word.toUpperCase());
  return lexiconOf(indexWords(capitals.filter((word) => LETTERS.test(word))));
}
