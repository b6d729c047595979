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

/** A word reads best on one line, so it breaks only when its tiles would be smaller than this. */
const SMALLEST_UNBROKEN = 24;

/** The same for a word, which would rather have small tiles than two rows. */
export function fitWord(count: number, width: number, height: number, largest: number): Fit {
  const size = Math.floor(Math.min(largest, width / (count * PITCH.across)));
  if (size < SMALLEST_UNBROKEN) return fit(count, width, height, largest);
  return { size, columns: Math.max(count, 1), overflows: false };
}

/**
 * The width of a tile on the rack in a window, from which every other size follows, and the same
 * for the hand, which has no slots beside it and so can use more of a narrow window.
 */
export function unitsFor(width: number, height: number): { unit: number; handUnit: number } {
  const besideScores = width >= 896 && height >= 576;
  const within = (columns: number): number =>
    Math.round(Math.max(46, Math.min(width / columns, height / (besideScores ? 10 : 11.5), 104)));
  return { unit: within(besideScores ? 13 : 6.5), handUnit: within(besideScores ? 12 : 5.4) };
}
