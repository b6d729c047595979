/** Word writes its bullets in a private range of Unicode. */
const BULLET = String.raw`[•·▪■□●○◦‣⁃➢►→✓✔☐\uf000-\uf0ff]|\[[ x]?\]|[-–—*+>](?=\s|$)`;
const NUMBER = String.raw`[(#]?\d{1,7}(?:[.):]+(?!\d)|\s[-–—](?=\s))|#\d{1,7}|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s|$)`;
const MARKER = new RegExp(String.raw`^(?:(?:${BULLET}|${NUMBER})\s*){1,3}`, 'i');

const OPENING = /^["'“‘„«*_]{1,3}/;
const CLOSING = /["'”’“»*_.!?]{1,4}$/;
const REMARK = /\s[([][^()[\]]{0,80}[)\]]$/;

export function isMarked(line: string): boolean {
  return MARKER.test(line.trim().replace(/^"/, ''));
}

export function withoutMarker(text: string): string {
  return text.trim().replace(MARKER, '');
}

/** A cell without its number or bullet, its quotes, and a remark in brackets. */
export function entryIn(cell: string): string {
  if (/^[a-z]*$/i.test(cell)) return cell;
  const visible = cell.replace(/\p{Default_Ignorable_Code_Point}/gu, '').trim();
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
