import { ALPHABET } from './languages.ts';
import { lexiconOfTiles, type Lexicon } from './lexicon.ts';

/** How one dictionary differs from another. */
export interface Difference {
  /** The hash of the result. */
  hash: string;
  /** Words that the other lacks. */
  added: readonly string[];
  /** Words that the other has. */
  removed: readonly string[];
}

/** A dictionary that shares the index of another. Its own few words are indexed at first use. */
export function amended(base: Lexicon, difference: Difference): Lexicon {
  let addedIndex: Lexicon | undefined;
  let removedIndex: Lexicon | undefined;
  const added = (): Lexicon => (addedIndex ??= lexiconOfTiles(difference.added));
  const removed = (): Lexicon => (removedIndex ??= lexiconOfTiles(difference.removed));
  const isKept = (word: string): boolean => base.has(word) && !removed().has(word);
  const answers = new Map<string, boolean>();

  // A part of a removed word may be part of a kept one too. If so, it is that word, or is still
  // part of it with one more letter at one end.
  function isPartOfKept(fragment: string): boolean {
    if (!base.canBecome(fragment)) return false;
    if (!removed().canBecome(fragment)) return true;
    const answer =
      answers.get(fragment) ??
      (isKept(fragment) ||
        [...ALPHABET].some(
          (letter) => isPartOfKept(fragment + letter) || isPartOfKept(letter + fragment),
        ));
    answers.set(fragment, answer);
    return answer;
  }

  return {
    hash: difference.hash,
    size: base.size + difference.added.length - difference.removed.length,
    has: (word) => isKept(word) || added().has(word),
    canBecome: (fragment) => isPartOfKept(fragment) || added().canBecome(fragment),
    words: () =>
      [...base.words(), ...difference.added].filter((word) => !removed().has(word)).sort(),
  };
}
