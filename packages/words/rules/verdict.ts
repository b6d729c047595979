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

/** A dictionary with a room's own few words added, every fragment of them indexed. */
export function withList(dictionary: Dictionary, list: readonly string[]): Dictionary {
  const words = new Set(list);
  const fragments = new Set<string>();
  for (const word of words) {
    for (let from = 0; from < word.length; from++) {
      for (let to = from + 1; to <= word.length; to++) fragments.add(word.slice(from, to));
    }
  }
  return {
    has: (word) => words.has(word) || dictionary.has(word),
    canBecome: (fragment) => fragments.has(fragment) || dictionary.canBecome(fragment),
  };
}
