/** One capital letter. */
export type Tile = string;

const SET: readonly { value: number; counts: Record<Tile, number> }[] = [
  { value: 1, counts: { A: 9, E: 12, I: 9, L: 4, N: 6, O: 8, R: 6, S: 4, T: 6, U: 4 } },
  { value: 2, counts: { D: 4, G: 3 } },
  { value: 3, counts: { B: 2, C: 2, M: 2, P: 2 } },
  { value: 4, counts: { F: 2, H: 2, V: 2, W: 2, Y: 2 } },
  { value: 5, counts: { K: 1 } },
  { value: 8, counts: { J: 1, X: 1 } },
  { value: 10, counts: { Q: 1, Z: 1 } },
];

const VALUES = new Map(
  SET.flatMap(({ value, counts }) => Object.keys(counts).map((tile) => [tile, value])),
);

/** All 98 tiles, in alphabetical order. */
export const TILES: readonly Tile[] = SET.flatMap(({ counts }) =>
  Object.entries(counts).flatMap(([tile, count]) => [...tile.repeat(count)]),
).sort();

/** The sum of these tiles' values. */
export function valueOf(tiles: string): number {
  let sum = 0;
  for (const tile of tiles) sum += VALUES.get(tile) ?? 0;
  return sum;
}
