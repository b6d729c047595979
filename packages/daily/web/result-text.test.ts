import { expect, test } from 'vitest';
import { resultText } from './result-text.ts';

test.each([
  { score: 50, lines: ['Perfect: 50/50', '🟧🟧🟧🟧🟧🟧🟧🟧🟧🟧'] },
  { score: 49, lines: ['Genius: 49/50', '🟧🟧🟧🟧🟧🟧🟧🟧🟧⬜'] },
  { score: 4, lines: ['4/50', '⬜⬜⬜⬜⬜⬜⬜⬜⬜⬜'] },
])('$score of 50 is shared as $lines', ({ score, lines }) => {
  const text = resultText({ date: '2026-03-01', score, total: 50 }, 'link');
  expect(text.split('\n')).toEqual(['Tumbletile daily, 1 Mar', ...lines, 'link']);
});

test('a practice result says so', () => {
  expect(resultText({ date: '2026-03-01', score: 9, total: 50, practice: true }, '')).toContain(
    '(practice)',
  );
});
