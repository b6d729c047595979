import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit, fitWord, PITCH, SMALLEST_TILE } from './fit.ts';

test('a few tiles are as large as they may be', () => {
  expect(fit(3, 300, 100, 50)).toMatchObject({ size: 50, overflows: false });
});

test.each([
  { width: 204, columns: 8 },
  { width: 440, columns: 15 },
])('a word of 15 in $width px is $columns tiles wide', ({ width, columns }) => {
  expect(fitWord(15, width, 70, 49).columns).toBe(columns);
});

test('tiles stay inside their box, or else are the smallest that can be read', () => {
  const length = fc.integer({ min: 60, max: 900 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 98 }), length, length, (count, width, height) => {
      const { size, columns, overflows } = fit(count, width, height, 50);
      expect(columns * size * PITCH.across).toBeLessThanOrEqual(width + 1e-9);
      if (overflows) expect(size).toBe(SMALLEST_TILE);
      else expect(Math.ceil(count / columns) * size * PITCH.down).toBeLessThanOrEqual(height);
    }),
  );
});
