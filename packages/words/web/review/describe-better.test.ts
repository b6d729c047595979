import { expect, test } from 'vitest';
import type { OpenBoard } from '../../rules/index.ts';
import { describeBetter } from './describe-better.ts';

const BOARD = { hand: 'RE', word: 'CAT', verdict: 'scores', takeBacks: ['start'] } as OpenBoard;

test.each([
  { better: 'start', board: {}, move: 'Placing the R at the start' },
  { better: 'end', board: {}, move: 'Placing the R at the end' },
  { better: 'end', board: { word: '' }, move: 'Placing the R' },
  { better: 'draw', board: {}, move: 'Drawing' },
  { better: 'score', board: {}, move: 'Scoring CAT' },
  { better: 'score', board: { word: 'QZX', verdict: 'discards' }, move: 'Discarding QZX' },
  { better: 'discard', board: {}, move: 'Discarding CAT' },
  { better: 'take-back', board: {}, move: 'Taking back the C' },
] as const)('$better reads as $move', ({ better, board, move }) => {
  expect(describeBetter({ better, lost: 6 }, { ...BOARD, ...board })).toBe(
    `${move} kept 6 more points within reach.`,
  );
});
