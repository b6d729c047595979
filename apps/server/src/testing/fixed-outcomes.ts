import type { Context } from '@tumbletile/engine';
import { matchRandom } from '@tumbletile/server-kit';
import { FACES } from '@tumbletile/snakes/rules';
import { tilesOf, type WordLanguage } from '@tumbletile/words/rules';

/** How every match begins. Where a script runs out, real chance takes over. */
export interface Outcomes {
  dice?: readonly number[];
  /** The first tiles drawn. They must be in the standard set, which has one Z. */
  deck?: string;
  /** Whose set the match draws from, if not the English one. */
  language?: WordLanguage;
}

function drawsFor(deck: string, language?: WordLanguage): number[] {
  const remaining = [...tilesOf(language)];
  return [...deck].map((tile) => {
    const index = remaining.indexOf(tile);
    if (index < 0) throw new Error(`The set has too few ${tile} tiles for the deck ${deck}.`);
    remaining.splice(index, 1);
    return index;
  });
}

export function fixedRandom(current: () => Outcomes): Context['random'] {
  return (seed, counter) => {
    const { dice, deck = '', language } = current();
    const random = {
      counter,
      below(bound: number): number {
        const script =
          bound === FACES && dice ? dice.map((die) => die - 1) : drawsFor(deck, language);
        const scripted = script[random.counter];
        const fair = matchRandom(seed, random.counter);
        const value = fair.below(bound);
        random.counter = fair.counter;
        return scripted !== undefined && scripted < bound ? scripted : value;
      },
    };
    return random;
  };
}
