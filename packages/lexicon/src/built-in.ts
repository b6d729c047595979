import { readFileSync } from 'node:fs';
import { lexiconOf, type Lexicon } from './lexicon.ts';
import { unpackTables } from './tables.ts';

function load(name: string): Lexicon {
  // The lists lie beside src/ in the checkout, and beside cli/ in the bundle.
  const file = new URL(`../lists/${name}.lexicon`, import.meta.url);
  return lexiconOf(unpackTables(readFileSync(file)));
}

/** Every word that scores. */
export function loadAccepted(): Lexicon {
  return load('accepted');
}

/** The everyday words among them, for hints, bots and dealing. */
export function loadCommon(): Lexicon {
  return load('common');
}
