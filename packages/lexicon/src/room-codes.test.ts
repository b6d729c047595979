import { isUnfitCode } from '@tumbletile/protocol';
import { expect, test } from 'vitest';
import { CRUDE_WORDS } from './data/crude.ts';
import { SLURS, wordsIn } from './exclusions.ts';

const DIGITS: Record<string, string> = { A: '4', B: '8', E: '3', G: '6', S: '5', Z: '2' };

test('no room code spells a slur or a crude word with digits for letters', () => {
  const spellable = [...SLURS, ...wordsIn(CRUDE_WORDS)]
    .map((word) => [word, word.replace(/./g, (letter) => DIGITS[letter] ?? letter)] as const)
    .filter(([, code]) => /^[CDFHJKMNPRTWX2-9]{3,6}$/.test(code));
  expect(spellable.length).toBeGreaterThan(30);
  expect(spellable.filter(([, code]) => !isUnfitCode(code)).map(([word]) => word)).toEqual([]);
});
