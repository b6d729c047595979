import type { WordLanguage } from '@tumbletile/lexicon/languages';

/** One capital letter, or in a list's own spelling an apostrophe, a hyphen or a space. */
export type Tile = string;

/** By value, each letter with how many there are of it. */
type TileSet = Record<number, Record<Tile, number>>;

/**
 * Spanish and French follow the letters of their everyday words. K and W hardly occur in them, nor
 * X in Spanish, so a deck with one could seldom be cleared.
 */
const SETS: Record<WordLanguage, TileSet> = {
  en: {
    1: { A: 9, E: 12, I: 9, L: 4, N: 6, O: 8, R: 6, S: 4, T: 6, U: 4 },
    2: { D: 4, G: 3 },
    3: { B: 2, C: 2, M: 2, P: 2 },
    4: { F: 2, H: 2, V: 2, W: 2, Y: 2 },
    5: { K: 1 },
    8: { J: 1, X: 1 },
    10: { Q: 1, Z: 1 },
  },
  es: {
    1: { A: 13, E: 13, I: 7, N: 6, O: 9, R: 6, S: 7 },
    2: { C: 4, D: 4, L: 4, T: 4, U: 5 },
    3: { B: 2, M: 3, P: 2 },
    4: { F: 1, G: 1, H: 1, V: 1 },
    5: { J: 1, Q: 1, Y: 1, Z: 1 },
    8: { Ñ: 1 },
  },
  fr: {
    1: { A: 9, E: 16, I: 8, N: 6, O: 6, R: 7, S: 7, T: 6, U: 6 },
    2: { C: 3, D: 3, L: 5, M: 3 },
    3: { P: 2, V: 2 },
    4: { B: 1, F: 1, G: 1, H: 1 },
    6: { Q: 1 },
    8: { J: 1, X: 1, Y: 1, Z: 1 },
  },
};

const VALUES = new Map(
  Object.entries(SETS).map(([language, set]) => {
    const values = Object.entries(set).flatMap(([value, counts]) =>
      Object.keys(counts).map((tile) => [tile, Number(value)] as const),
    );
    return [language, new Map(values)];
  }),
);

/** All 98 tiles of a language, in order. */
export function tilesOf(language: WordLanguage = 'en'): readonly Tile[] {
  return Object.values(SETS[language])
    .flatMap((counts) => Object.entries(counts).flatMap(([tile, count]) => [...tile.repeat(count)]))
    .sort();
}

/** The English set. */
export const TILES = tilesOf('en');

/** Whether each of these can be a tile, in some language or list. */
export function areTiles(text: string): boolean {
  return /^[\p{L}' -]+$/u.test(text) && !/[a-z]/.test(text);
}

/** The sum of these tiles' values. One that the language's set lacks is worth 1. */
export function valueOf(tiles: string, language?: WordLanguage): number;
// A signature of its own, so that `words.map(valueOf)` type-checks.
export function valueOf(tiles: string): number;
export function valueOf(tiles: string, language: WordLanguage = 'en'): number {
  const values = VALUES.get(language) ?? VALUES.get('en');
  let sum = 0;
  for (const tile of tiles) sum += values?.get(tile) ?? Number(areTiles(tile));
  return sum;
}
