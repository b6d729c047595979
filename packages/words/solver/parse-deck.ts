import { refuse, withoutControls, type Refusal } from '@tumbletile/protocol';

const MOST_LETTERS = 1000;

/** A deck as someone typed it, in capitals. */
export function parseDeck(letters: string): string | Refusal {
  const bad = [...new Set(letters.match(/[^A-Za-z]/gu))].map(nameOf);
  if (bad.length > 0) {
    return refuse(
      'bad-request',
      `A deck holds only the letters A to Z, and not ${bad.join(', ')}.`,
    );
  }
  if (letters === '') return refuse('bad-request', 'A deck needs at least one letter.');
  if (letters.length > MOST_LETTERS) {
    return refuse(
      'bad-request',
      `A deck holds ${MOST_LETTERS} letters at most, and this has ${letters.length}.`,
    );
  }
  return letters.toUpperCase();
}

function nameOf(character: string): string {
  if (character === ' ') return 'a space';
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(withoutControls(character))) return `"${character}"`;
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
