import { expect, test } from 'vitest';
import { parseDeck } from './parse-deck.ts';

test('letters of either case make a deck', () => {
  expect(parseDeck('wHale')).toBe('WHALE');
});

test.each([
  { letters: 'WH4LE!4', message: 'not "4", "!".' },
  { letters: 'straße é', message: 'not "ß", a space, "é".' },
  { letters: 'A\u001b[2JB', message: 'not U+001B, "[", "2".' },
  { letters: '', message: 'at least one letter' },
  { letters: 'A'.repeat(1001), message: 'this has 1001' },
])('a bad deck is refused with: $message', ({ letters, message }) => {
  expect(parseDeck(letters)).toMatchObject({
    code: 'bad-request',
    message: expect.stringContaining(message),
  });
});
