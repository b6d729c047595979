/** Alphabets, and the like, that have no capitals. Each of their letters is still one code point. */
const UNCASED = ['Latin', 'Hebrew', 'Arabic', 'Syriac', 'Tifinagh', 'Hiragana', 'Katakana'];
const LETTER = String.raw`[\p{LC}\p{Lm}${UNCASED.map((script) => `\\p{sc=${script}}`).join('')}]`;
const TILES = new RegExp(String.raw`^(?:[' -]|(?=\p{L})${LETTER})+$`, 'u');

/** The capital of a letter, where that is one letter too: Greek's ΐ has none. */
function capital(letter: string): string {
  const upper = letter === 'ß' ? 'ẞ' : letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** In capitals, with one form of each letter, apostrophe, hyphen and space, however it was typed. */
export function exactly(entry: string, language?: string): string {
  const visible = entry.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Composing a long run of marks takes quadratic time, and no letter has so many.
  return (/\p{M}{8}/u.test(visible) ? visible : visible.normalize('NFC'))
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/[‐‑]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replaceAll('i', language === 'tr' ? 'İ' : 'I')
    .replace(/\p{Ll}/gu, capital);
}

/** Whether every character can be a tile. Decks and hands count tiles in UTF-16 units. */
export function isExact(word: string): boolean {
  return /\p{L}/u.test(word) && !/[\u{10000}-\u{10ffff}]/u.test(word) && TILES.test(word);
}
