/** A word of this many tiles gets its moment on the board. */
export const LONG_WORD = 6;

/** The long word that a board's events end on. It lasts until the next word is begun. */
export function longWordIn(events: readonly { type: string; word?: string }[]): string | null {
  const { type, word = '' } =
    events.findLast(({ type }) => type === 'scored' || type === 'placed') ?? {};
  return type === 'scored' && word.length >= LONG_WORD ? word : null;
}
