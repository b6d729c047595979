const SHORTEST = 3;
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

/** Why no tiles can spell it, if none can. It completes a sentence that begins with the entry. */
export function flawIn(folded: string, longest: number): string | null {
  if (!/[^A-Z]/.test(folded)) {
    if (folded.length < SHORTEST) return `has fewer than ${SHORTEST} letters`;
    return folded.length > longest ? `has more than ${longest} letters` : null;
  }
  if (/\s/.test(folded)) return 'is more than one word';
  if (/\p{N}/u.test(folded)) return 'has a digit in it';
  return /\P{L}/u.test(folded) ? 'has a sign that is on no tile' : 'has letters outside A to Z';
}

/** Someone's text, short and safe to put in a sentence or on a terminal. */
export function quoted(entry: string): string {
  const start = entry.slice(0, QUOTED_LENGTH * 2 + 1).replace(/\s+/g, ' ');
  const signs = [...start.replace(/\p{C}/gu, '')];
  return `"${signs.slice(0, QUOTED_LENGTH).join('')}${signs.length > QUOTED_LENGTH ? '…' : ''}"`;
}
