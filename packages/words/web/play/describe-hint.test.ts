import { expect, test } from 'vitest';
import { describeHint } from './describe-hint.ts';

test.each([
  { word: 'WHL', verdict: 'discards', button: 'Discard' },
  { word: 'CAT', verdict: 'scores', button: 'Score 5' },
] as const)('a hint to score $word names the button $button', ({ button, ...board }) => {
  expect(describeHint({ action: 'score', word: 'CAT' }, board)).toBe(
    `Press “${button}”. The next word is CAT.`,
  );
});
