import { readFileSync } from 'node:fs';
import { isWordLanguage, type WordLanguage } from './languages.ts';
import type { Lexicon, Lexicons } from './lexicon.ts';
import { readLexicon } from './word-graph.ts';

function load(kind: 'accepted' | 'common', language: WordLanguage): Lexicon {
  if (!isWordLanguage(language)) throw new RangeError(`There is no dictionary for "${language}".`);
  // The lists lie beside src/ in the checkout, and beside cli/ in the bundle.
  const file = new URL(`../lists/${kind}-${language}.lexicon`, import.meta.url);
  return readLexicon(readFileSync(file));
}

/** Every word that scores. */
export function loadAccepted(language: WordLanguage = 'en'): Lexicon {
  return load('accepted', language);
}

/** The everyday words that hints, bots and dealing use. Each scores in every edition, and in a class. */
export function loadCommon(language: WordLanguage = 'en'): Lexicon {
  return load('common', language);
}

/** Loads each language once, when it is first asked for. */
export function builtInLexicons(): Lexicons {
  const loaded: Partial<Record<WordLanguage, ReturnType<Lexicons>>> = {};
  return (language) =>
    (loaded[language] ??= { accepted: loadAccepted(language), common: loadCommon(language) });
}
