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

const sorted = (letters: string): string => [...letters].sort().join('');

/** The words that a deck was made from; none if it is not one of this list's. */
export function wordsOfDeck(options: ListOptions, deck: string): string[] {
  const letters = sorted(deck);
  const each = rounds(options);
  // A round is fixed by the word that it starts on, so there are no more kinds than words.
  for (let round = 0; round < (options.list?.length ?? 0); round++) {
    const words = each.next().value;
    if (sorted(words.join('')) === letters) return words;
  }
  return [];
}
