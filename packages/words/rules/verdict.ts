import { indexFragments } from '@tumbletile/lexicon/fragment-index';

export const SHORTEST_WORD = 3;

/** What scoring a word would do. */
export type Verdict = 'too-short' | 'scores' | 'stays' | 'discards';

/** The two questions that the game asks, about capital letters. */
export interface Dictionary {
  has(word: string): boolean;
  /** Whether some word contains these letters in a row. */
  canBecome(fragment: string): boolean;
  /** The fewest tiles that score, where that is not three: a list in its own spelling may have OF. */
  shortest?: number;
}

export function isWord(dictionary: Dictionary, word: string): boolean {
  return word.length >= (dictionary.shortest ?? SHORTEST_WORD) && dictionary.has(word);
}

export type Judge = (word: string) => Verdict;

export function judgeBy(dictionary: Dictionary): Judge {
  return (word) => {
    if (isWord(dictionary, word)) return 'scores';
    if (word.length < SHORTEST_WORD) return 'too-short';
    return dictionary.canBecome(word) ? 'stays' : 'discards';
  };
}

/** A room's own words, as a dictionary. Only a list in its own spelling has any of two tiles. */
export function listDictionary(list: readonly string[]): Dictionary {
  const words = new Set(list);
  return { has: (word) => words.has(word), canBecome: indexFragments(list), shortest: 2 };
}

export function union(one: Dictionary, other: Dictionary): Dictionary {
  return {
    has: (word) => one.has(word) || other.has(word),
    canBecome: (fragment) => one.canBecome(fragment) || other.canBecome(fragment),
    shortest: Math.min(one.shortest ?? SHORTEST_WORD, other.shortest ?? SHORTEST_WORD),
  };
}

export function withList(dictionary: Dictionary, list: readonly string[]): Dictionary {
  return union(listDictionary(list), dictionary);
}
