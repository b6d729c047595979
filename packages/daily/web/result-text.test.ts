import { expect, test } from 'vitest';
import { resultText, type SharedResult } from './result-text.ts';

const RESULT: SharedResult = { date: '2026-03-01', language: 'en', score: 9, total: 50, words: [] };

test.each([
  {
    score: 50,
    words: ['CAT', 'WHISPER', 'WHALE'],
    lines: ['Perfect: 50/50', '🟧🟧🟧', '🟩🟩🟩🟩🟩🟩🟩', '🟧🟧🟧🟧🟧'],
  },
  { score: 49, words: ['QUARTZ'], lines: ['Genius: 49/50', '🟩🟩🟩🟩🟩🟩'] },
  { score: 0, words: [], lines: ['0/50'] },
])('$score of 50 with $words is shared as $lines', ({ score, words, lines }) => {
  const text = resultText({ ...RESULT, score, words }, 'link');
  expect(text.split('\n')).toEqual(['Tumbletile daily, 1 Mar', ...lines, 'link']);
});

test('words of one length are shared alike, whatever their letters', () => {
  const [one, other] = ['QUIZ', 'TEEN'].map((word) => resultText({ ...RESULT, words: [word] }, ''));
  expect(one).toBe(other);
});

test('a result says that it was practice, and in which language if not English', () => {
  expect(resultText({ ...RESULT, practice: true }, '')).toContain('(practice)');
  expect(resultText({ ...RESULT, language: 'es' }, '')).toContain('1 Mar · Español');
});
