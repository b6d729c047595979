import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listDictionary } from './verdict.ts';

const letters = (maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...'ABZ'), minLength: 1, maxLength });

test('a list answers both questions as a scan of it would', () => {
  fc.assert(
    fc.property(fc.array(letters(8)), letters(5), (list, asked) => {
      const { has, canBecome } = listDictionary(list);
      expect(has(asked)).toBe(list.includes(asked));
      expect(canBecome(asked)).toBe(list.some((word) => word.includes(asked)));
    }),
  );
});
