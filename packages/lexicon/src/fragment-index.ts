import { sortDistinct } from './sort.ts';
import { anyBegins, positionsWhere, textOf } from './word-bytes.ts';

/**
 * Tells whether any of these words contains some tiles in a row. It is a suffix array, and less
 * code for a page than a whole lexicon.
 */
export function indexFragments(words: readonly string[]): (fragment: string) => boolean {
  const text = textOf(words);
  const suffixes = sortDistinct(
    text,
    positionsWhere(text, () => true),
  );
  return (fragment) => anyBegins(text, suffixes, fragment);
}
