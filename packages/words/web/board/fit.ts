/** The room that a tile takes, as a share of its width: a gap beside it, and its edge below. */
export const PITCH = { across: 1.08, down: 1.18 };

/** Any smaller, and the letter cannot be read. */
export const SMALLEST_TILE = 16;
/** Any smaller, and the value cannot be read. */
export const SMALLEST_VALUED_TILE = 30;

export interface Fit {
  size: number;
  columns: number;
  /** Even the smallest tiles need more height than there is. */
  overflows: boolean;
}

/** The largest tiles, up to `largest`, of which `count` fit in rows in a box. */
export function fit(count: number, width: number, height: number, largest: number): Fit {
  for (let size = Math.max(Math.floor(largest), SMALLEST_TILE); ; size--) {
    const columns = Math.max(1, Math.floor(width / (size * PITCH.across)));
    const overflows = Math.ceil(count / columns) * size * PITCH.down > height;
    if (!overflows || size === SMALLEST_TILE) return { size, columns, overflows };
  }
}

/** Any narrower, and a W does not fit its tile. */
const NARROWEST_TILE = 14;
/** How much taller than wide a tile may be. */
const SLIMMEST = 1.65;

export interface WordFit {
  /** The height of a tile. */
  size: number;
  width: number;
  columns: number;
  /** The word needs part of its slots' room. */
  tucked: boolean;
}

/**
 * The same for a word, which is hard to read in two rows. Its tiles shrink, then take the `spare`
 * room of the slots, then grow slim so that the letters stay large. Only then does it break.
 */
export function fitWord(
  count: number,
  room: { width: number; spare: number; height: number },
  largest: number,
): WordFit {
  const columns = Math.max(count, 1);
  const within = (span: number): number => Math.min(largest, span / (columns * PITCH.across));
  const tucked = within(room.width) < SMALLEST_VALUED_TILE;
  const span = room.width + (tucked ? room.spare : 0);
  const width = Math.floor(2 * Math.min(within(span), tucked ? SMALLEST_VALUED_TILE : largest)) / 2;
  if (width < NARROWEST_TILE) {
    const { size, columns } = fit(count, span, room.height, largest);
    return { size, width: size, columns, tucked };
  }
  const size = Math.max(width, Math.min(SMALLEST_VALUED_TILE, Math.floor(width * SLIMMEST)));
  return { size, width, columns, tucked };
}

/**
 * The width of a tile on the rack in a window, from which every other size follows, and the same
 * for the hand, which has no slots beside it and so can use more of a narrow window.
 */
export function unitsFor(
  width: number,
  height: number,
  largest = Infinity,
): { unit: number; handUnit: number } {
  const besideScores = width >= 896 && height >= 576;
  const within = (columns: number, rows: number): number =>
    Math.round(Math.max(46, Math.min(width / columns, height / rows, 1100 / rows, largest)));
  return besideScores
    ? { unit: within(13, 10), handUnit: within(12, 8.5) }
    : { unit: within(6.5, 11.5), handUnit: within(5.4, 11.5) };
}
