const SHORTEST = 3;
/** There are no more tiles than this. */
export const LONGEST = 98;

/** Why no tiles can spell an entry. */
export type Flaw =
  'several-words' | 'digits' | 'punctuation' | 'alphabet' | 'too-short' | 'too-long';

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const FOLDS: Record<string, string> = {
  Æ: 'AE',
  Œ: 'OE',
  Ø: 'O',
  Ł: 'L',
  Đ: 'D',
  Ð: 'D',
  Þ: 'TH',
  ẞ: 'SS',
};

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
    .replace(/[ÆŒØŁĐÐÞẞ]/g, (letter) => FOLDS[letter] ?? letter);
}

export function flawIn(folded: string, longest: number): Flaw | null {
  if (/^[A-Z]*$/.test(folded)) {
    if (folded.length < SHORTEST) return 'too-short';
    return folded.length > longest ? 'too-long' : null;
  }
  if (/\s/.test(folded)) return 'several-words';
  if (/\p{N}/u.test(folded)) return 'digits';
  return /\P{L}/u.test(folded) ? 'punctuation' : 'alphabet';
}

/** Completes a sentence that begins with the entry. */
export function describeFlaw(flaw: Flaw, longest: number): string {
  return {
    'several-words': 'is more than one word',
    digits: 'has a digit in it',
    punctuation: 'has a sign that is on no tile',
    alphabet: 'has letters outside A to Z',
    'too-short': `has fewer than ${SHORTEST} letters`,
    'too-long': `has more than ${longest} letters`,
  }[flaw];
}

const QUOTED_LENGTH = 40;

/** Someone's text, short and safe to put in a sentence or on a terminal. */
export function quoted(entry: string): string {
  const characters = [
    ...entry
      .slice(0, QUOTED_LENGTH * 2 + 1)
      .replace(/\s+/g, ' ')
      .replace(/\p{C}/gu, ''),
  ];
  return `"${characters.slice(0, QUOTED_LENGTH).join('')}${characters.length > QUOTED_LENGTH ? '…' : ''}"`;
}
