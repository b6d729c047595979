import { expect, test } from 'vitest';
import { valueOf } from '../rules/index.ts';
import { praiseFor } from './praise.ts';

const listWords = ['CAT', 'WHALE'];

test.each([
  { isPupil: true, made: [], praise: null },
  { isPupil: true, made: ['ALE'], praise: null },
  { isPupil: true, made: ['WHEAT'], praise: null },
  { isPupil: true, made: ['CAT'], praise: 'Bravo' },
  { isPupil: true, made: ['CAT', 'WHALE'], praise: 'Perfect' },
  { isPupil: false, made: ['CAT'], praise: null },
  { isPupil: false, made: ['WHEAT'], praise: 'Great' },
])('$made earns $praise (a pupil: $isPupil)', ({ isPupil, made, praise }) => {
  const board = { made, score: valueOf(made.join('')) };
  expect(praiseFor(board, 16, { isPupil, listWords })).toBe(praise);
});
