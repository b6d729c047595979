/** Word writes its bullets in a private range of Unicode. */
const BULLET = String.raw`[•·▪■□●○◦‣⁃➢►→✓✔☐①-⑳\uf000-\uf0ff]|\[[ x]?\]|[-–—*+>](?=\s|$)|o(?=\s)`;
const NUMBER = String.raw`\d{1,3}\.\d{1,3}(?=\s)|[(#]?\d{1,7}(?:[.):]+(?!\d)|\s[-–—](?=\s))|#\d{1,7}|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s|$)`;
const MARKER = new RegExp(String.raw`^(?:(?:${BULLET}|${NUMBER})\s*){1,3}`, 'i');

/** Pictures, and the blanks that a worksheet leaves for writing on. */
const DECORATION = /(?<!\S)(?:\p{Extended_Pictographic}{1,4}|[_.…]{3,200})(?!\S)/gu;
const OPENING = /^(?:\[(?=["']))?["'“‘„«*_]{1,3}/;
const CLOSING = /["'”’“»*_.!?]{1,4}(?:(?<=["'])\])?$/;
const REMARK = /\s[([][^()[\]]{0,80}[)\]]$/;

/** What stands between the entries of one line. A gap of spaces is how columns are typed. */
export const SEPARATORS = /[,;\t|，、]|(?<=\p{L})(?: {3,}| [/•·] )(?=\p{L})/u;

const NEXT_NUMBER = /\s\d{1,3}[.)]\s/;
/** The end of "whale, cafe and otter". */
const LAST_TWO = /^(?:(\S+) )?(?:and|&) (\S+)$/;

/** The cells of a plain list's line. */
export function cellsIn(line: string): string[] {
  const cells = line.split(SEPARATORS).flatMap((cell) => cell.split(NEXT_NUMBER));
  const ending = cells.length > 1 ? LAST_TWO.exec(cells.at(-1)?.trim() ?? '') : null;
  return ending ? [...cells.slice(0, -1), ending[1] ?? '', ending[2] ?? ''] : cells;
}

export function isMarked(line: string): boolean {
  return MARKER.test(line.trim().replace(/^"/, ''));
}

export function withoutMarker(text: string): string {
  return text.trim().replace(MARKER, '');
}

/** A cell without its number or bullet, its quotes, its decoration, and a remark in brackets. */
export function entryIn(cell: string): string {
  if (/^[a-z]*$/i.test(cell)) return cell;
  const visible = cell
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(DECORATION, '')
    .trim();
  const unmarked = withoutMarker(visible.replace(/^"/, '')).replace(/^[-*](?=\p{L})/u, '');
  return unmarked.replace(OPENING, '').replace(CLOSING, '').replace(REMARK, '').trim();
}

/** What an entry looks like, whether or not tiles can spell it. */
export type Shape = 'word' | 'phrase' | 'figure';

export function shapeOf(entry: string): Shape {
  const words = entry.match(/[\p{L}\p{M}'’-]+/gu)?.filter((word) => /\p{L}/u.test(word)) ?? [];
  if (words.length > 1 && /\s/.test(entry)) return 'phrase';
  return words.length === 0 || /\d/.test(entry) || entry.length === 1 ? 'figure' : 'word';
}
