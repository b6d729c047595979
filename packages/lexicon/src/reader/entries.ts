import { PART_OF_SPEECH } from './labels.ts';

/** Word writes its bullets in a private range of Unicode. */
const BULLET = String.raw`[•▪■□●○◦‣⁃➢►→✓✔☐①-⑳\uf000-\uf0ff]`;
const SIGN = String.raw`${BULLET}|·|\[[ x]?\]|[-–—*+>](?=\s|$)|o(?=\s)`;
const NUMBER = String.raw`\d{1,3}\.\d{1,3}(?=\s)|[(#]?\d{1,7}(?:[.):]+(?!\d)|\s[-–—](?=\s))|#\d{1,7}|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s|$)`;
/** The bullet or number that begins an item. */
export const MARKER = new RegExp(String.raw`^"?(?:(?:${SIGN}|${NUMBER})\s*){1,3}`, 'i');

/** Pictures, gaps, blanks to write on and the next item's number separate entries too. */
const SEPARATOR = new RegExp(
  String.raw`[,;\t\n|，、]|${BULLET}|\p{Extended_Pictographic}|(?:^|\s)[_.…]{3,}| {3,}|\s(?:[/·]|OR)\s|\s\d{1,4}[.)](?!\d)`,
  'u',
);
const WRAPPING = /^(?:[[{"'“‘„«*_]{1,4}|-(?=\p{L}))|[\]}"'”’“»*_.!?†]{1,40}$/gu;
/** The same, less single quotation marks. Where they make no pair they are apostrophes: girls', 'tis. */
const OTHER_WRAPPING = /^(?:[[{"“„«*_]{1,4}|-(?=\p{L}))|[\]}"”“»*_.!?†]{1,40}$/gu;
const OPENING_QUOTE = /(?:^|[^\p{L}\p{M}])['‘]\p{L}/u;
const CLOSING_QUOTE = /['’](?!\p{L})/u;
const REMARK =
  /(?:^|\s)\([^()]{0,200}\)(?!\p{L})|\s\[[^[\]"']{0,80}\](?: (?:noun|verb|adjective)\b)?|\s\/[^\s/]{1,40}\//gu;
/** "accident(ally)", "colo(u)r" and "equip (-ped, -ment)". */
const OPTIONAL =
  /(\p{L}{0,30})(?:\((\p{L}{1,6})\)| ?\(((?:[-–]\p{L}{1,6},? ?){1,5})\))(\p{L}{0,30})/gu;
const ALTERNATIVES = /^\p{L}{2,}(?:\/ ?\p{L}{2,})+$/u;
const LAST_TWO = /^(?:(\S+) )?(and|&) (\S+)$/;

type Leave = (reason: 'remark' | 'joining word', text: string) => void;

function spelledOut(all: string, start: string, one = '', several = '', end: string): string {
  if (!start && !end) return all;
  if (PART_OF_SPEECH.test(one) && !end) return `${start} (${one})`;
  return ['', ...(`${one}${several}`.match(/\p{L}+/gu) ?? [])]
    .map((part) => start + part + end)
    .join();
}

/** The entries of a line or a cell, bare. `leave` is given whatever else has letters in it. */
export function entriesIn(text: string, leave?: Leave, keepsApostrophes = false): string[] {
  if (/^[a-z]+$/i.test(text)) return [text];
  const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').trim();
  const isQuoted = !keepsApostrophes || (OPENING_QUOTE.test(text) && CLOSING_QUOTE.test(text));
  const wrapping = isQuoted ? WRAPPING : OTHER_WRAPPING;
  const entries = (visible.includes('(') ? visible.replace(OPTIONAL, spelledOut) : visible)
    .replace(MARKER, '')
    .replace(REMARK, (remark) => (leave?.('remark', remark), ','))
    .split(SEPARATOR)
    .map((entry) => entry.trim().replace(MARKER, '').replace(wrapping, '').trim())
    .flatMap((entry) => (ALTERNATIVES.test(entry) ? entry.split(/\/ ?/) : entry))
    .filter((entry) => /[\p{L}\p{N}]/u.test(entry));
  const [, first, and, last] = (entries.length > 1 && LAST_TWO.exec(entries.at(-1) ?? '')) || [];
  if (!and || !last) return entries;
  leave?.('joining word', and);
  return [...entries.slice(0, -1), ...(first ? [first] : []), last];
}

export const isPhrase = (entry: string): boolean => /\s/.test(entry);
export const isWord = (entry: string): boolean => /^[\p{L}\p{M}'’-]{2,}$/u.test(entry);
export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

/** How many of the items pass the test, from 0 to 1. */
export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}
