import { amended } from './amended.ts';
import { RECENT_WORDS } from './data/recent.ts';
import { SLURS_OF_FIRST_EDITION } from './data/slurs.ts';
import { wordsIn } from './exclusions.ts';
import type { Lexicon } from './lexicon.ts';

/** What scored in English in the first edition. Matches and replays from then are still judged by it. */
export function firstEditionOf(accepted: Lexicon): Lexicon {
  return amended(accepted, {
    hash: '9ac5884e8f7151a39adcf9bd3e04e74da293811cdc99742d10b4cf579bac8a20',
    added: wordsIn(SLURS_OF_FIRST_EDITION),
    removed: wordsIn(RECENT_WORDS),
  });
}
