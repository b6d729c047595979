import type { WordsOptions } from '../options.ts';

type ListOptions = Pick<WordsOptions, 'list' | 'tiles'>;

/** Long words take a deck past `tiles`, rather than come one at a time. */
const FEWEST_WORDS = 2;

/** Each round takes the list's next words, as many as fit its tiles, and the list goes round. */
function* rounds({ list = [], tiles }: ListOptions): Generator<string[], never> {
  for (let next = 0; ;) {
    const words: string[] = [];
    for (let letters = 0; words.length < list.length; next++) {
      const word = list[next % list.length] ?? '';
      letters += word.length;
      if (letters > tiles && words.length >= FEWEST_WORDS) break;
      words.push(word);
    }
    yield words;
  }
}

/** The words that a round's deck is made from. Rounds count from 0. */
export function wordsForRound(options: ListOptions, round: number): string[] {
  const each = rounds(options);
  for (let passed = 0; passed < round; passed++) each.next();
  return each.next().value;
}

/** How many rounds it takes for every word to come up. */
export function roundsToCover(options: ListOptions): number {
  const each = rounds(options);
  let count = 0;
  for (let dealt = 0; dealt < (options.list?.length ?? 0); count++)
    dealt += each.next().value.length;
  return count;
}
