import { readFileSync } from 'node:fs';
import { amended } from './amended.ts';
import { RECENT_WORDS } from './data/recent.ts';
import { SLURS_OF_FIRST_EDITION } from './data/slurs.ts';
import { wordsIn } from './exclusions.ts';
import { lexiconOf, type Lexicon } from './lexicon.ts';
import { unpackIndex } from './word-index.ts';

function load(name: string): Lexicon {
  // The lists lie beside src/ in the checkout, and beside cli/ in the bundle.
  const file = new URL(`../lists/${name}.lexicon`, import.meta.url);
  return lexiconOf(unpackIndex(readFileSync(file)));
}

/** Every word that scores. */
export function loadAccepted(): Lexicon {
  return load('accepted');
}

/** What scored in the first edition, which matches and replays from then are still judged by. */
export function loadEarlierAccepted(accepted: Lexicon = loadAccepted()): Lexicon {
  return amended(accepted, {
    hash: '9ac5884e8f7151a39adcf9bd3e04e74da293811cdc99742d10b4cf579bac8a20',
    added: wordsIn(SLURS_OF_FIRST_EDITION),
    removed: wordsIn(RECENT_WORDS),
  });
}

/** The everyday words that hints, bots and dealing use. Each scores in every edition, and in a class. */
export function loadCommon(): Lexicon {
  return load('common');
}
