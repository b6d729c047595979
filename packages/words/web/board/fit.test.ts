import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit, fitWord, PITCH, SMALLEST_TILE } from './fit.ts';

test('a few tiles are as large as they may be', () => {
  expect(fit(3, 300, 100, 50)).toMatchObject({ size: 50, overflows: false });
});

const SMALLEST_RACK = { width: 204, spare: 40, height: 70 };

test.each([
  { count: 5, size: 37.5, width: 37.5, columns: 5, tucked: false },
  { count: 8, size: 30, width: 28, columns: 8, tucked: true },
  { count: 15, size: 24, width: 15, columns: 15, tucked: true },
  { count: 20, size: 22, width: 22, columns: 10, tucked: true },
])('on the smallest phone, a word of $count is $columns tiles wide', ({ count, ...tiles }) => {
  expect(fitWord(count, SMALLEST_RACK, 49)).toEqual(tiles);
});

test('a word is never wider than its rack', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 98 }),
      fc.integer({ min: 150, max: 900 }),
      (count, span) => {
        const { width, columns, tucked } = fitWord(count, { ...SMALLEST_RACK, width: span }, 49);
        const room = span + (tucked ? SMALLEST_RACK.spare : 0);
        expect(columns * width * PITCH.across).toBeLessThanOrEqual(room + 1e-9);
      },
    ),
  );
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
