import { sortDistinct } from './sort.ts';
import { anyBegins, positionsWhere, textOf } from './word-bytes.ts';

/**
 * Tells whether any of these words, in the capitals A to Z, contains some letters in a row. It is a
 * suffix array of five bytes a letter, and unlike a whole lexicon it also runs in a browser.
 */
export function indexFragments(words: readonly string[]): (fragment: string) => boolean {
  const text = textOf(words);
  const suffixes = sortDistinct(
    text,
    positionsWhere(text, () => true),
  );
  return (fragment) => anyBegins(text, suffixes, fragment);
}
