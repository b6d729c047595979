import { exactly, isExact } from './exact-letters.ts';

const QUOTED_LENGTH = 40;
/** There are no more tiles than this. */
export const LONGEST = 98;

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const FOLDS = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Þ: 'TH', ẞ: 'SS' };

/** In capitals and without accents: café is CAFE. */
export function fold(entry: string): string {
  if (/^[a-z]*$/i.test(entry)) return entry.toUpperCase();
  // Decomposing a long run of marks takes quadratic time, so those that are there go first.
  return entry
    .replace(/\p{M}/gu, '')
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .trim()
    .toUpperCase()
    .replace(/[ÆŒØŁĐÐÞẞ]/g, (letter) => FOLDS[letter as keyof typeof FOLDS]);
}

/** How words are put on tiles. Without either, they are folded to the letters A to Z. */
export interface Spelling {
  /** Spanish keeps its Ñ. */
  language?: string;
  /** Nothing folds but letter case. */
  exactLetters?: boolean;
}

export function shortestIn({ exactLetters }: Spelling): number {
  return exactLetters ? 2 : 3;
}

/** A word as tiles. `flawIn` tells whether there are such tiles. */
export function spell(entry: string, { language, exactLetters }: Spelling = {}): string {
  if (exactLetters) return exactly(entry, language);
  if (language !== 'es' || /^[a-z]*$/i.test(entry)) return fold(entry);
  const parts = entry.trim().split(/ñ|n\u0303/i);
  // A space beside an Ñ must outlast the trimming of its part.
  return parts.map((part) => fold(`.${part}.`).slice(1, -1)).join('Ñ');
}

export type Flaw = 'short' | 'long' | 'phrase' | 'digit' | 'sign' | 'letters' | 'script';

/** Why no tiles can spell it, if none can. */
export function flawIn(word: string, longest: number, spelling: Spelling = {}): Flaw | null {
  const { language, exactLetters } = spelling;
  const isSpelt = (language === 'es' ? /^[A-ZÑ]*$/ : /^[A-Z]*$/).test(word);
  if (isSpelt || (exactLetters && isExact(word))) {
    if (word.length < shortestIn(spelling)) return 'short';
    return word.length > longest ? 'long' : null;
  }
  if (!exactLetters && /\s/.test(word)) return 'phrase';
  if (/\p{N}/u.test(word)) return 'digit';
  if (exactLetters) return /^[' -]*$|[^\p{L}\p{M}' -]/u.test(word) ? 'sign' : 'script';
  return /\P{L}/u.test(word) ? 'sign' : 'letters';
}

/** Whether folding would misspell or refuse any of these, where their own letters would serve. */
export function needsExactLetters(entries: readonly string[], language?: string): boolean {
  const exact = { language, exactLetters: true };
  return entries.some((entry) => {
    const [word, folded] = [spell(entry, exact), spell(entry, { language })];
    if (flawIn(word, LONGEST, exact)) return false;
    return word !== folded || flawIn(folded, LONGEST, { language }) !== null;
  });
}

/** Someone's text, short and safe to put in a sentence or on a terminal. */
export function quoted(entry: string): string {
  const start = entry.slice(0, QUOTED_LENGTH * 2 + 1).replace(/\s+/g, ' ');
  const signs = [...start.replace(/\p{C}/gu, '')];
  return `"${signs.slice(0, QUOTED_LENGTH).join('')}${signs.length > QUOTED_LENGTH ? '…' : ''}"`;
}
