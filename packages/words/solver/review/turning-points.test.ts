import { buildLexicon } from '@tumbletile/lexicon';
import { expect, test } from 'vitest';
import type { Action } from '../../rules/moves.ts';
import { CLASSIC, RELAXED, type HouseRules } from '../../rules/options.ts';
import { judgeBy } from '../../rules/verdict.ts';
import { vocabularyOf } from '../vocabulary.ts';
import { solitaire } from './testing.ts';
import { findTurningPoints } from './turning-points.ts';

const EVERYDAY = ['CAT', 'DOG', 'WHALE'];
const accepted = buildLexicon([...EVERYDAY, 'ACT', 'QAT', 'TIT']);
const words = {
  any: vocabularyOf(accepted),
  everyday: {
    ...vocabularyOf(buildLexicon(EVERYDAY), accepted),
    rejects: (word: string) => word === 'TIT',
  },
};

const game = (deck: string, moves: string, rules: HouseRules = CLASSIC) =>
  solitaire(
    deck,
    `${moves} give-up`.split(' ').filter(Boolean) as Action[],
    rules,
    judgeBy(accepted),
  );

const PREVIEW = { ...CLASSIC, preview: 1 };

test.each([
  {
    what: 'burying the tile that finishes a word is a slip',
    game: game('DOGZZ', 'draw end draw end draw draw'),
    point: { move: 5, lost: 5, played: 'draw', better: 'end', kind: 'slip' },
  },
  {
    what: 'spoiling a word is a slip, though its last tile was face down',
    game: game('WHALEZ', 'draw end draw end draw start'),
    point: { move: 5, lost: 11, played: 'start', better: 'end', kind: 'slip' },
  },
  {
    what: 'placing a tile that the face-down one had to come before is bad luck',
    game: game('DGOZ', 'draw end draw end'),
    point: { move: 3, lost: 5, played: 'end', better: 'draw', kind: 'luck' },
  },
  {
    what: 'the same move is a slip when that tile lay face up',
    game: game('DGOZ', 'draw end draw end', PREVIEW),
    point: { move: 3, lost: 5, played: 'end', better: 'draw', kind: 'slip' },
  },
  {
    what: 'while a tile can be taken back, the loss comes with the next draw',
    game: game('DGOZZZZ', 'draw end draw end draw', RELAXED),
    point: { move: 4, lost: 5, played: 'draw', better: 'take-back', kind: 'slip' },
  },
  {
    what: 'giving up is a move',
    game: game('CATDOG', ''),
    point: { move: 0, lost: 10, played: 'give-up', kind: 'slip', everyday: true },
  },
])('$what', ({ game, point }) => {
  expect(findTurningPoints(game, 0, words)).toMatchObject([point]);
});

test('a game that loses nothing has no turning point', () => {
  expect(findTurningPoints(game('CAT', 'draw end draw end draw end score'), 0, words)).toEqual([]);
});

test.each([
  { deck: 'CAT', lost: 5, everyday: true, line: { words: ['CAT'] } },
  { deck: 'QAT', lost: 12, everyday: false, line: { words: ['QAT'] } },
  { deck: 'TIT', lost: 3, everyday: false, line: null },
])('the line shown for $deck is $line', ({ deck, ...point }) => {
  expect(findTurningPoints(game(deck, ''), 0, words)).toMatchObject([point]);
});

test('a line that needs a rare word goes on in everyday ones', () => {
  expect(findTurningPoints(game('QATACT', ''), 0, words)).toMatchObject([
    { everyday: false, line: { words: ['QAT', 'CAT'] } },
  ]);
});

test('nothing is claimed of a match that another dictionary judged', () => {
  const other = vocabularyOf(buildLexicon(['DOG']));
  const played = game('CATDOG', 'draw end draw end draw end score');
  expect(findTurningPoints(played, 0, { any: other, everyday: other })).toEqual([]);
});
