import { amended } from './amended.ts';
import { CRUDE_WORDS } from './data/crude.ts';
import * as french from './data/french.ts';
import { NOT_SLURS, SLUR_ROOTS, SLURS_OF_FIRST_EDITION } from './data/slurs.ts';
import * as spanish from './data/spanish.ts';
import { UNFIT_WORDS } from './data/unfit.ts';
import { hashOf } from './hash.ts';
import { conjugate, pluralOf, type Inflected } from './inflections.ts';
import type { WordLanguage } from './languages.ts';
import type { Lexicon } from './lexicon.ts';

/** The words of a file in `data/`, in capitals. */
export function wordsIn(list: string | Record<string, string>): string[] {
  const text = typeof list === 'string' ? list : Object.values(list).join(' ');
  return text.trim().toUpperCase().split(/\s+/);
}

/** Each has all of the one before it. */
type Exclusions = Record<'slurs' | 'crude' | 'unfit', ReadonlySet<string>>;

function nested(slurs: string[], crude: string[], unfit: string[]): Exclusions {
  return {
    slurs: new Set(slurs),
    crude: new Set([...slurs, ...crude]),
    unfit: new Set([...slurs, ...crude, ...unfit]),
  };
}

function inflected(lists: typeof spanish | typeof french, language: Inflected): Exclusions {
  const formsIn = (list: string | Record<string, string>): string[] =>
    wordsIn(list).flatMap((entry) =>
      entry.includes('-')
        ? conjugate(entry.replace('-', ''), language, 'all')
        : [entry, pluralOf(entry, language)],
    );
  return nested(formsIn(lists.SLURS), formsIn(lists.CRUDE), formsIn(lists.UNFIT));
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export const SLURS: ReadonlySet<string> = new Set([
  ...wordsIn(SLUR_ROOTS)
    .flatMap((root) => [root, `${root}S`, `${root}ES`, root.replace(/Y$/, 'IES')])
    .filter((word) => !wordsIn(NOT_SLURS).includes(word)),
  ...wordsIn(SLURS_OF_FIRST_EDITION),
]);

const EXCLUSIONS: Record<WordLanguage, () => Exclusions> = {
  en: once(() => nested([...SLURS], wordsIn(CRUDE_WORDS), wordsIn(UNFIT_WORDS))),
  es: once(() => inflected(spanish, 'es')),
  fr: once(() => inflected(french, 'fr')),
};

export function slursOf(language: WordLanguage): ReadonlySet<string> {
  return EXCLUSIONS[language]().slurs;
}

/** Whether a bot, a hint or a solution must keep away from this word. */
export function isUnfit(word: string, language: WordLanguage = 'en'): boolean {
  return EXCLUSIONS[language]().unfit.has(word);
}

function without(lexicon: Lexicon, excluded: ReadonlySet<string>): Lexicon {
  const removed = [...excluded].filter((word) => lexicon.has(word)).sort();
  if (removed.length === 0) return lexicon;
  const hash = hashOf(new TextEncoder().encode(`${lexicon.hash} less ${removed.join()}`));
  return amended(lexicon, { hash, added: [], removed });
}

/** The dictionary of a class. It has a hash of its own, unless there was nothing to remove. */
export function withoutCrude(lexicon: Lexicon, language: WordLanguage = 'en'): Lexicon {
  return without(lexicon, EXCLUSIONS[language]().crude);
}

/** The words of a dictionary that may be offered to a child. */
export function withoutUnfit(lexicon: Lexicon, language: WordLanguage = 'en'): Lexicon {
  return without(lexicon, EXCLUSIONS[language]().unfit);
}
