import type { WordLanguage } from '@tumbletile/lexicon/languages';
import { valueOf } from '../rules/tiles.ts';
import type { Problem } from './problem.ts';
import type { Stage } from './stage.ts';

/** How poor a stage's chances look. It orders the search, and never decides what is possible. */
export type Heuristic = (stage: Stage) => number;

/** What counts against a stage, in tiles in the hand. These were tuned on random decks. */
const PENALTY = { lostPoint: 3, pointToPlace: 0.25, imbalance: 3, strandedQ: 8 };
const USUAL_VOWEL_SHARE = { en: 0.4, es: 0.47, fr: 0.45 };

interface Tally {
  points: number;
  vowels: number;
  q: boolean;
  u: boolean;
}

const NO_TILES: Tally = { points: 0, vowels: 0, q: false, u: false };

export function heuristicFor({ deck, worth, language = 'en' }: Problem): Heuristic {
  const undrawn = Array.from(deck, (_, drawn) => withTiles(NO_TILES, deck.slice(drawn), language));
  const qCanScore = worth['Q'.charCodeAt(0)] !== 0;
  const vowelShare = USUAL_VOWEL_SHARE[language];

  return ({ drawn, hand, lost }) => {
    const { points, vowels, q, u } = withTiles(undrawn[drawn] ?? NO_TILES, hand, language);
    const left = deck.length - drawn + hand.length;
    return (
      hand.length +
      PENALTY.lostPoint * lost +
      PENALTY.pointToPlace * points +
      (PENALTY.imbalance * (vowels - vowelShare * left) ** 2) / (left + 1) +
      (qCanScore && q && !u ? PENALTY.strandedQ : 0)
    );
  };
}

function withTiles(tally: Tally, tiles: string, language: WordLanguage): Tally {
  let vowels = tally.vowels;
  for (const tile of tiles) if ('AEIOU'.includes(tile)) vowels++;
  return {
    points: tally.points + valueOf(tiles, language),
    vowels,
    q: tally.q || tiles.includes('Q'),
    u: tally.u || tiles.includes('U'),
  };
}
