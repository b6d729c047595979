import { valueOf } from '../rules/tiles.ts';
import { AT_END, AT_START, DEAD, type Fragments } from './fragments.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What each letter can add to a score, by character code. */
export type LetterValues = Uint8Array;

const MOST_FRAGMENTS_TRIED = 10_000;

/**
 * A letter that is in no word of these tiles, such as a Q without a U, is worth nothing. So a line
 * that wastes no other tile is proven best without a search of the rest.
 */
export function letterValuesOf(tiles: string, { playable, language }: Vocabulary): LetterValues {
  const worth = new Uint8Array(1 + Math.max(0, ...Array.from(tiles, (tile) => tile.charCodeAt(0))));
  for (const letter of new Set(tiles)) {
    if (worth[letter.charCodeAt(0)]) continue;
    for (const used of wordWith(letter, tiles, playable))
      worth[used.charCodeAt(0)] = valueOf(used, language);
  }
  return worth;
}

export function sumOf(tiles: string, worth: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < tiles.length; index++) sum += worth[tiles.charCodeAt(index)] ?? 0;
  return sum;
}

/**
 * Some word that these tiles can spell and that has this letter, or else nothing. Where that takes
 * too long to tell, it gives the letter alone: to overrate a letter only delays a proof.
 */
function wordWith(letter: string, tiles: string, playable: Fragments): string {
  const spareAfter = new Map([[playable.find(letter), tiles.replace(letter, '')]]);
  for (const [fragment, spare] of spareAfter) {
    if (spareAfter.size > MOST_FRAGMENTS_TRIED) return letter;
    for (const tile of new Set(spare)) {
      for (const side of [AT_START, AT_END]) {
        const longer = playable.add(fragment, tile.charCodeAt(0), side);
        if (longer === DEAD || spareAfter.has(longer)) continue;
        if (playable.scores(longer)) return playable.text(longer);
        spareAfter.set(longer, spare.replace(tile, ''));
      }
    }
  }
  return '';
}
