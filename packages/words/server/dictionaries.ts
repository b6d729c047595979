import {
  buildLexicon,
  firstEditionOf,
  withoutCrude,
  withoutUnfit,
  type Lexicon,
  type Lexicons,
} from '@tumbletile/lexicon/portable';
import type { WordsOptions } from '../rules/index.ts';

type Choice = Pick<WordsOptions, 'builtIn' | 'classroom' | 'language' | 'listOnly'>;

/** A dictionary of a room with these options, leaving its own list aside. */
export type DictionaryFor = (options: Choice) => Lexicon;

export interface Dictionaries {
  /** What judges words: today's dictionaries, then those of the first release. */
  editions: [DictionaryFor, ...DictionaryFor[]];
  /** What bots and hints choose from. */
  everyday: DictionaryFor;
}

/** Nothing is loaded before a room needs it. `own` replaces the built-in English dictionary. */
export function dictionariesOf(lexicons: Lexicons, own?: Lexicon): Dictionaries {
  const none = buildLexicon([]);
  const forClasses = new Map<Lexicon, Lexicon>();
  let firstEdition: Lexicon | undefined;
  let ownEveryday: Lexicon | undefined;
  const ownFor = ({ builtIn, language = 'en' }: Choice): Lexicon | undefined =>
    builtIn || language !== 'en' ? undefined : own;

  const current: DictionaryFor = (options) => {
    const { language = 'en', listOnly, classroom } = options;
    if (listOnly) return none;
    const whole = ownFor(options) ?? lexicons(language).accepted;
    if (!classroom) return whole;
    const clean = forClasses.get(whole) ?? withoutCrude(whole, language);
    forClasses.set(whole, clean);
    return clean;
  };

  const first: DictionaryFor = (options) => {
    const { language = 'en', listOnly } = options;
    if (language !== 'en' || listOnly) return current(options);
    return ownFor(options) ?? (firstEdition ??= firstEditionOf(lexicons('en').accepted));
  };

  const everyday: DictionaryFor = (options) => {
    if (options.listOnly) return none;
    const { common } = lexicons(options.language ?? 'en');
    const replacement = ownFor(options);
    return replacement ? (ownEveryday ??= everydayIn(replacement, common)) : common;
  };

  return { editions: [current, first], everyday };
}

/** A list that has little in common with everyday English is another language's: all of it counts. */
export function everydayIn(dictionary: Lexicon, common: Lexicon): Lexicon {
  const shared = [...common.words()].filter((word) => dictionary.has(word));
  return 2 * shared.length >= Math.min(dictionary.size, common.size)
    ? buildLexicon(shared)
    : withoutUnfit(dictionary);
}
