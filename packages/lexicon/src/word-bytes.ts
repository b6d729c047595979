/** Words in capitals as UTF-8, each followed by `END`. A position in it stands for the rest of a word. */
export type Text = Uint8Array;

export const END = 10;

export function textOf(words: readonly string[]): Text {
  return new TextEncoder().encode(words.length > 0 ? `${words.join('\n')}\n` : '');
}

export function byteAt(text: Text, position: number): number {
  return text[position] ?? END;
}

/** The positions that hold a letter and pass the test. */
export function positionsWhere(text: Text, passes: (position: number) => boolean): Uint32Array {
  const wanted = (position: number): boolean => text[position] !== END && passes(position);
  let count = 0;
  for (let position = 0; position < text.length; position++) if (wanted(position)) count++;
  const positions = new Uint32Array(count);
  for (let position = 0, found = 0; found < count; position++) {
    if (wanted(position)) positions[found++] = position;
  }
  return positions;
}

export function wordStarts(text: Text): Uint32Array {
  return positionsWhere(text, (position) => position === 0 || text[position - 1] === END);
}

/** Whether the letters at one position are how those at another begin. */
export function isBeginningOf(text: Text, short: number, long: number): boolean {
  for (let offset = 0; byteAt(text, short + offset) !== END; offset++) {
    if (text[short + offset] !== text[long + offset]) return false;
  }
  return true;
}

/** Whether the letters at any of these positions, which are in alphabetical order, begin so. */
export function anyBegins(text: Text, sorted: Uint32Array, tiles: string): boolean {
  const letters = /\P{ASCII}/u.test(tiles)
    ? String.fromCharCode(...new TextEncoder().encode(tiles))
    : tiles;
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const position = sorted[middle] ?? 0;
    let order = 0;
    for (let offset = 0; order === 0 && offset < letters.length; offset++) {
      order = letters.charCodeAt(offset) - byteAt(text, position + offset);
    }
    if (order === 0) return true;
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return false;
}
