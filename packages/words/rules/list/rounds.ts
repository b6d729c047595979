import type { WordsOptions } from '../options.ts';

type ListOptions = Pick<WordsOptions, 'list' | 'tiles'>;

/** Long words take a deck past `tiles`, rather than come one at a time. */
const FEWEST_WORDS = 2;

/** The list's words from index `first`, as many as fit the tiles. After the last comes the first. */
function wordsFrom({ list = [], tiles }: ListOptions, first: number): string[] {
  const words: string[] = [];
  for (let letters = 0; words.length < list.length;) {
    const word = list[(first + words.length) % list.length] ?? '';
    letters += word.length;
    if (letters > tiles && words.length >= FEWEST_WORDS) break;
    words.push(word);
  }
  return words;
}

/** The words that a round's deck is made from: each takes the list's next. Rounds count from 0. */
export function wordsForRound(options: ListOptions, round: number): string[] {
  const size = options.list?.length ?? 0;
  if (size === 0) return [];
  // Rounds repeat once one starts at the same word as an earlier one, so none takes over `size` steps.
  const firsts = new Set<number>();
  let first = 0;
  while (firsts.size < round && !firsts.has(first)) {
    firsts.add(first);
    first = (first + wordsFrom(options, first).length) % size;
  }
  if (firsts.size < round) {
    const cycle = [...firsts].slice([...firsts].indexOf(first));
    first = cycle[(round - firsts.size) % cycle.length] ?? 0;
  }
  return wordsFrom(options, first);
}

/** How many rounds it takes for every word to come up. */
export function roundsToCover(options: ListOptions): number {
  let count = 0;
  for (let dealt = 0; dealt < (options.list?.length ?? 0); count++)
    dealt += wordsFrom(options, dealt).length;
  return count;
}
