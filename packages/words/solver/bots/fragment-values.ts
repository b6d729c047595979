import type { WordLanguage } from '@tumbletile/lexicon/languages';
import { valueOf, type Tile } from '../../rules/tiles.ts';

/** The share of its value that a tile still in the deck may be expected to score. */
const UNDRAWN_SHARE = 0.6;
/** The points that it costs to draw a tile that does not fit. */
const MISFIT_COST = 0.5;

/** The words that a bot knows, and the points that it expects from each fragment of them. */
export interface FragmentValues {
  words: ReadonlySet<string>;
  byFragment: ReadonlyMap<string, number>;
  language: WordLanguage;
}

/** By a tile that fits a fragment, the points to expect once it is placed. */
type Fits = Map<string, number>;

/** `tiles` are those that a deck is drawn from. */
export function valueFragments(
  known: readonly string[],
  tiles: readonly Tile[],
  language: WordLanguage,
): FragmentValues {
  const words = new Set(known);
  const shares = new Map<string, number>();
  for (const tile of tiles) shares.set(tile, (shares.get(tile) ?? 0) + 1 / tiles.length);

  const byLength: Map<string, Fits>[] = [];
  const fitsOf = (fragment: string): Fits => {
    const fragments = (byLength[fragment.length] ??= new Map());
    const fits = fragments.get(fragment) ?? new Map();
    fragments.set(fragment, fits);
    return fits;
  };
  for (const word of words) fitsOf(word);

  // The longest first: a fragment's value rests on those of the fragments that it can become.
  const byFragment = new Map<string, number>();
  while (byLength.length > 1) {
    for (const [fragment, fits] of byLength.pop() ?? []) {
      const now = words.has(fragment) ? valueOf(fragment, language) : 0;
      const points = Math.max(now, byWaiting(fits, shares, language));
      byFragment.set(fragment, points);
      for (const [tile, shorter] of [
        [fragment.slice(0, 1), fragment.slice(1)],
        [fragment.slice(-1), fragment.slice(0, -1)],
      ] as const) {
        const shorterFits = fitsOf(shorter);
        shorterFits.set(tile, Math.max(shorterFits.get(tile) ?? 0, points));
      }
    }
  }
  return { words, byFragment, language };
}

/** What comes of drawing until a good enough tile turns up, with the best choice of good enough. */
function byWaiting(
  fits: Fits,
  shares: ReadonlyMap<string, number>,
  language: WordLanguage,
): number {
  const gains = Array.from(fits, ([tile, points]) => ({
    share: shares.get(tile) ?? 0,
    gain: points - UNDRAWN_SHARE * valueOf(tile, language),
  })).sort((one, other) => other.gain - one.gain);
  let chance = 0;
  let sum = 0;
  let best = 0;
  for (const { share, gain } of gains) {
    chance += share;
    sum += share * gain;
    best = Math.max(best, (sum - (1 - chance) * MISFIT_COST) / chance);
  }
  return best;
}
