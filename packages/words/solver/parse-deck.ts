import { flawIn, spell, type Spelling } from '@tumbletile/lexicon/reader';
import { withoutControls, type Refusal } from '@tumbletile/protocol';
import { refuse, t } from '../messages/index.ts';

const MOST_LETTERS = 1000;

/** A deck as someone typed it, in capitals. */
export function parseDeck(letters: string, spelling: Spelling = {}): string | Refusal {
  const { language, exactLetters } = spelling;
  const typed = language === 'es' || exactLetters ? letters.normalize('NFC') : letters;
  // Between two letters, a space or a sign is as it would be in a word.
  const tileOf = (character: string): string => spell(`A${character}A`, spelling).slice(1, -1);
  const isTile = (character: string): boolean =>
    exactLetters
      ? tileOf(character).length === 1 && !flawIn(`A${tileOf(character)}`, 2, spelling)
      : (language === 'es' ? /[A-Za-zÑñ]/ : /[A-Za-z]/).test(character);

  const bad = [...new Set(typed)].filter((character) => !isTile(character)).map(nameOf);
  if (bad.length > 0) {
    const tiles = exactLetters ? 'exact' : (language ?? 'en');
    return refuse('bad-request', 'words.deck.not-tiles', { tiles, others: bad.join(', ') });
  }
  if (typed === '') return refuse('bad-request', 'words.deck.empty');
  if (typed.length > MOST_LETTERS)
    return refuse('bad-request', 'words.deck.too-long', {
      most: MOST_LETTERS,
      count: typed.length,
    });
  return Array.from(typed, tileOf).join('');
}

function nameOf(character: string): string {
  if (character === ' ') return t('words.tile.space');
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(withoutControls(character))) return `"${character}"`;
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
