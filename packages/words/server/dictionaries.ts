import {
  buildLexicon,
  loadAccepted,
  loadEarlierAccepted,
  withoutCrude,
  withoutUnfit,
  type Lexicon,
} from '@tumbletile/lexicon';
import type { WordsOptions } from '../rules/index.ts';

/** The dictionary that judges a room with these options, leaving its own list aside. */
export type DictionaryFor = (options: Pick<WordsOptions, 'builtIn' | 'classroom'>) => Lexicon;

/** Today's dictionaries, then those of the first release. `own` replaces the built-in one. */
export function dictionaryEditions(own?: Lexicon): [DictionaryFor, ...DictionaryFor[]] {
  const builtIn = loadAccepted();
  const earlier = loadEarlierAccepted(builtIn);
  const forClasses = new Map<Lexicon, Lexicon>();
  const choose = (options: { builtIn?: boolean }, usual: Lexicon): Lexicon =>
    options.builtIn ? usual : (own ?? usual);

  const current: DictionaryFor = (options) => {
    const whole = choose(options, builtIn);
    if (!options.classroom) return whole;
    const clean = forClasses.get(whole) ?? withoutCrude(whole);
    forClasses.set(whole, clean);
    return clean;
  };
  return [current, (options) => choose(options, earlier)];
}

/** A list that has little in common with everyday English is another language's: all of it counts. */
export function everydayIn(dictionary: Lexicon, common: Lexicon): Lexicon {
  const shared = [...common.words()].filter((word) => dictionary.has(word));
  return 2 * shared.length >= Math.min(dictionary.size, common.size)
    ? buildLexicon(shared)
    : withoutUnfit(dictionary);
}
