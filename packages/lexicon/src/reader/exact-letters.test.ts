import { expect, test } from 'vitest';
import { textOfFile } from './file.ts';
import { readWordList } from './reading.ts';
import { needsExactLetters, spell } from './spelling.ts';

const read = (text: string, known?: string[]): string =>
  readWordList(text, 30, { exactLetters: true, known }).words.join('|');

test.each([
  ['1. élève\n2. l’école\n3. arc-en-ciel\n4. où', "ÉLÈVE|L'ÉCOLE|ARC-EN-CIEL|OÙ"],
  ["girls', boys', they're, of", "GIRLS'|BOYS'|THEY'RE|OF"],
  ["'whale', 'don't'", "WHALE|DON'T"],
  ['Le chat\nLe chien\nLa forêt', 'LE CHAT|LE CHIEN|LA FORÊT'],
  ['pomme de terre\nsalle de bain', 'POMME DE TERRE|SALLE DE BAIN'],
  ['cat dog sun\nof to in', 'CAT|DOG|SUN|OF|TO|IN'],
  ['Sea animals\nsea lion\nblue whale', 'SEA LION|BLUE WHALE'],
  ['Слова:\nёж, чай\nκαλός', 'ЁЖ|ЧАЙ|ΚΑΛΌΣ'],
])('%j is read in its own spelling', (text, words) => expect(read(text)).toBe(words));

test('a saved list is read back whole, whatever its entries look like', () => {
  const words = ['WORD LIST', 'IL Y A', 'AU REVOIR MADAME', "'TIS", 'OF'];
  expect(read(words.join('\n'), words)).toBe(words.join('|'));
});

test.each([
  { entries: ['whale', 'r2d2', 'किताब'], needs: false },
  { entries: ['niño'], language: 'es', needs: false },
  { entries: ['niño'], needs: true },
  { entries: ['whale', 'of'], needs: true },
  { entries: ["they're"], needs: true },
])('$entries in $language needs exact letters: $needs', ({ entries, language, needs }) => {
  expect(needsExactLetters(entries, language)).toBe(needs);
});

test('a Turkish list keeps its two Is apart', () => {
  expect(spell('kırmızı bir', { language: 'tr', exactLetters: true })).toBe('KIRMIZI BİR');
});

test.each([
  ['f1eee1e0eae00aeaeef8eae00aeff0e8e2e5f2', 'СОБАКА|КОШКА|ПРИВЕТ'],
  ['e8dcebe1f3f3e10ae1e3dcf0e70aeae1ebe7ecddf1e1', 'ΘΆΛΑΣΣΑ|ΑΓΆΠΗ|ΚΑΛΗΜΈΡΑ'],
])('a file in a Russian or Greek code page is decoded', async (hex, words) => {
  expect(read((await textOfFile(Buffer.from(hex, 'hex'))) as string)).toBe(words);
});
