import { randomInt } from 'node:crypto';
import { expect, test } from 'vitest';
import { drawCode, readCode } from './room-code.ts';

test.each([
  'K7M2PX',
  'k7m 2px',
  ' k7m-2px\n',
  'K7M–2PX',
  'https://example.com/r/K7M2PX',
  'http://192.168.1.4:3000/games/r/k7m2px/tv?from=chat#top',
  'Come and play: https://example.com/r/K7M2PX',
  'Come to https://example.com/r/K7M2PX.',
])('%j leads to K7M2PX', (typed) => {
  expect(readCode(typed)).toBe('K7M2PX');
});

test.each(['', 'K7M', 'K7M2PXX', 'K7M2P!', 'https://example.com/'])('%j is no code', (typed) => {
  expect(readCode(typed)).toBeNull();
});

test('a text is read in one pass, however long it is', () => {
  expect(readCode('a'.repeat(2 ** 20))).toBeNull();
});

test('a code has no vowel, no look-alike and no three letters in a row', () => {
  for (let drawn = 0; drawn < 2000; drawn++) {
    const code = drawCode(randomInt);
    expect(readCode(code)).toBe(code);
    expect(code).not.toMatch(/[AEIOUY01BGLQSVZ]|[A-Z]{3}/);
  }
});

test.each(['F46K7M', 'K7J4P2', 'N366R2', 'C455M9', '7W47K2', 'F99TK2', 'K2488K'])(
  '%s is never drawn',
  (unfit) => {
    const picks = [...`${unfit}K7M2PX`].map((char) => 'CDFHJKMNPRTWX23456789'.indexOf(char));
    expect(drawCode(() => Math.max(0, picks.shift()!))).toBe('K7M2PX');
  },
);
