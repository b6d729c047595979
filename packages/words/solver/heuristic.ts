import { valueOf } from '../rules/tiles.ts';
import type { Stage } from './stage.ts';
import type { LetterValues } from './letter-values.ts';

/** How poor a stage's chances look. It orders the search, and never decides what is possible. */
export type Heuristic = (stage: Stage) => number;

/** What counts against a stage, in tiles in the hand. These were tuned on random decks. */
const PENALTY = { lostPoint: 3, pointToPlace: 0.25, imbalance: 3, strandedQ: 8 };
const USUAL_VOWEL_SHARE = 0.4;

interface Tally {
  points: number;
  vowels: number;
  q: boolean;
  u: boolean;
}

const NO_TILES: Tally = { points: 0, vowels: 0, q: false, u: false };

export function heuristicFor(deck: string, worth: LetterValues): Heuristic {
  const undrawn = Array.from(deck, (_, drawn) => withTiles(NO_TILES, deck.slice(drawn)));
  const qCanScore = worth['Q'.charCodeAt(0)] !== 0;

  return ({ drawn, hand, lost }) => {
    const { points, vowels, q, u } = withTiles(undrawn[drawn] ?? NO_TILES, hand);
    const left = deck.length - drawn + hand.length;
    return (
      hand.length +
      PENALTY.lostPoint * lost +
      PENALTY.pointToPlace * points +
      (PENALTY.imbalance * (vowels - USUAL_VOWEL_SHARE * left) ** 2) / (left + 1) +
      (qCanScore && q && !u ? PENALTY.strandedQ : 0)
    );
  };
}

function withTiles(tally: Tally, tiles: string): Tally {
  let vowels = tally.vowels;
  for (const tile of tiles) if ('AEIOU'.includes(tile)) vowels++;
  return {
    points: tally.points + valueOf(tiles),
    vowels,
    q: tally.q || tiles.includes('Q'),
    u: tally.u || tiles.includes('U'),
  };
}
