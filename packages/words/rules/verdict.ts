import { indexFragments } from '@tumbletile/lexicon/fragment-index';

export const SHORTEST_WORD = 3;

/** What scoring a word would do. */
export type Verdict = 'too-short' | 'scores' | 'stays' | 'discards';

/** The two questions that the game asks, about capital letters. */
export interface Dictionary {
  has(word: string): boolean;
  /** Whether some word contains these letters in a row. */
  canBecome(fragment: string): boolean;
}

export type Judge = (word: string) => Verdict;

export function judgeBy(dictionary: Dictionary): Judge {
  return (word) => {
    if (word.length < SHORTEST_WORD) return 'too-short';
    if (dictionary.has(word)) return 'scores';
    return dictionary.canBecome(word) ? 'stays' : 'discards';
  };
}

/** A room's own words, as a dictionary. */
export function listDictionary(list: readonly string[]): Dictionary {
  const words = new Set(list);
  return { has: (word) => words.has(word), canBecome: indexFragments(list) };
}

export function union(one: Dictionary, other: Dictionary): Dictionary {
  return {
    has: (word) => one.has(word) || other.has(word),
    canBecome: (fragment) => one.canBecome(fragment) || other.canBecome(fragment),
  };
}

export function withList(dictionary: Dictionary, list: readonly string[]): Dictionary {
  return union(listDictionary(list), dictionary);
}
