import { expect, test } from 'vitest';
import * as client from './client.ts';
import * as snakes from './snakes.ts';
import * as words from './words.ts';

test.each([
  { library: client, names: 'ApiError connect createApi createNonce isRefusal' },
  {
    library: snakes,
    names: 'BOARDS CLASSIC GOAL LADDERS SNAKES describe destination landing snakesRules winChances',
  },
  {
    library: words,
    names:
      'CLASSIC RELAXED TILES WORD_LANGUAGES describe isOpen judgeBy loadAccepted loadCommon moveOf ownBoard playMove solve startBoard tilesOf valueOf vocabularyOf',
  },
])('the library promises $names', ({ library, names }) => {
  expect(Object.keys(library).sort().join(' ')).toBe(names);
});

test('solve takes small letters, and refuses what is on no tile', () => {
  const vocabulary = words.vocabularyOf(words.loadCommon());
  expect(words.solve('whale', vocabulary, () => false)).toMatchObject({ score: 11, optimal: true });
  expect(words.solve('WH4LE', vocabulary, () => false)).toMatchObject({
    ok: false,
    message: expect.stringContaining('"4"'),
  });
});
