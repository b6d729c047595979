import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JOINED_AFTER, RUDE_NAMES } from './data/names.ts';
import { wordsIn } from './exclusions.ts';
import { isOffensiveName } from './offensive-names.ts';

test('any text gets an answer, which invisible characters do not change', () => {
  const confusing = fc.string({ unit: fc.constantFrom(...'1|!lIi5$sSaA4 .xX'), maxLength: 40 });
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), confusing), (name) => {
      expect(isOffensiveName([...name].join('\u200b'))).toBe(isOffensiveName(name));
    }),
  );
});

test('a rude name is refused in any case, with any ending, beside any other name', () => {
  const rude = fc.constantFrom(...wordsIn(RUDE_NAMES));
  const ending = fc.constantFrom('', ...wordsIn(JOINED_AFTER));
  const name = fc.tuple(rude, ending).map((parts) => parts.join(''));
  fc.assert(
    fc.property(
      fc.mixedCase(name),
      fc.constantFrom('', 'Sam ', 'Zoë_'),
      fc.nat(99),
      (word, first, number) => {
        expect(isOffensiveName(`${first}${word}${number || ''}`)).toBe(true);
      },
    ),
  );
});
