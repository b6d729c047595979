import { isRefusal } from '@tumbletile/protocol';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import vectors from '../fixtures/words.json' with { type: 'json' };
import { startBoard, type BoardEvent } from './board.ts';
import { moveOf, playMove, type Action } from './moves.ts';
import { CLASSIC, RELAXED, type HouseRules } from './options.ts';
import { rankOf } from './ranks.ts';
import { TILES, valueOf } from './tiles.ts';
import { judgeBy, SHORTEST_WORD, withList } from './verdict.ts';
import { ownBoard } from './view.ts';

const EMPTY = { has: () => false, canBecome: () => false };

function table(deck: string, words: string[], rules: HouseRules = CLASSIC) {
  const judge = judgeBy({ ...withList(EMPTY, words), shortest: SHORTEST_WORD });
  let board = startBoard(deck);
  const events: BoardEvent[] = [];
  const act = (action: string) => {
    const played = playMove(board, moveOf(action as Action), rules, judge);
    if (isRefusal(played)) return false;
    board = played.board;
    return events.push(...played.events) > 0;
  };
  return {
    events,
    act,
    play: (actions: string) => actions.split(' ').every(act),
    seen: () => ownBoard(board, rules),
  };
}

test.each(vectors.cases)('$name', ({ dictionary, deck, steps }) => {
  const { act, seen } = table(deck, dictionary);
  for (const { action, ...expected } of steps) {
    act(action);
    expect(seen()).toMatchObject(expected);
  }
});

test('the set has 98 tiles worth 187', () => {
  expect([TILES.length, valueOf(TILES.join('')), valueOf('WHALE')]).toEqual([98, 187, 11]);
});

test('scoring a word that stays is a move once, until the word changes', () => {
  const { play, act } = table('WHALES', ['WHALES']);
  play('draw end draw end draw end');
  expect(['score', 'score', 'draw', 'score', 'end', 'score'].map(act)).toEqual([
    true,
    false,
    true,
    false,
    true,
    true,
  ]);
});

test('giving up ends the board at its score', () => {
  const { play, act, seen } = table('CATS', ['CAT']);
  play('draw end draw end draw end score give-up');
  expect(seen()).toMatchObject({ score: 5, over: true, deckCount: 1 });
  expect(act('draw')).toBe(false);
});

describe('house rules', () => {
  test('are off in Classic', () => {
    const { play, act, seen } = table('CAT', []);
    play('draw end');
    expect([act('discard'), act('take-back'), seen().upcoming]).toEqual([false, false, undefined]);
  });

  test('a preview shows the next tiles and no more', () => {
    const { act, seen } = table('ABCDE', [], RELAXED);
    expect(seen().upcoming).toBe('ABC');
    for (let drawn = 0; drawn < 3; drawn++) act('draw');
    expect(seen().upcoming).toBe('DE');
  });

  test('tiles come back in turn, as far as the last draw', () => {
    const { play, act, seen } = table('ACTS', ['CAT'], RELAXED);
    play('draw end draw draw end start');
    expect(seen()).toMatchObject({ word: 'CAT', verdict: 'scores', takeBacks: ['start', 'end'] });
    play('take-back take-back');
    expect(seen()).toMatchObject({ word: 'A', hand: 'TC', verdict: 'too-short' });
    expect(act('take-back')).toBe(false);
  });

  test.each(['score', 'discard'])(
    'a spent board is not over while a tile can come back, until a %s',
    (action) => {
      const { play, act, seen } = table('CAT', ['CATS'], RELAXED);
      play('draw end draw end draw end');
      expect(seen().over).toBe(false);
      act(action);
      expect(seen().over).toBe(true);
    },
  );
});

test('every tile is always in exactly one place, and the score is that of the words made', () => {
  const actions = fc.constantFrom(
    'draw',
    'draw',
    'start',
    'end',
    'end',
    'score',
    'discard',
    'take-back',
  );
  const decks = fc.string({
    unit: fc.constantFrom(...'ACT'),
    minLength: 1,
    maxLength: 20,
    size: 'max',
  });
  fc.assert(
    fc.property(
      decks,
      fc.array(actions, { maxLength: 80, size: 'max' }),
      fc.constantFrom(CLASSIC, RELAXED),
      (deck, moves, rules) => {
        const { act, seen, events } = table(deck, ['CAT', 'ACT', 'TAT', 'TACT'], rules);
        for (const action of moves) {
          act(action);
          const { hand, word, made, deckCount, score } = seen();
          const discarded = events.flatMap((event) =>
            event.type === 'discarded' ? [event.word] : [],
          );
          const everywhere = [
            hand,
            word,
            ...made,
            ...discarded,
            deck.slice(deck.length - deckCount),
          ].join('');
          expect([...everywhere].sort()).toEqual([...deck].sort());
          expect(score).toBe(valueOf(made.join('')));
        }
      },
    ),
  );
});

test.each([
  { score: 0, reached: null, next: { name: 'Good', pointsToGo: 22 } },
  { score: 22, reached: 'Good', next: { name: 'Great', pointsToGo: 11 } },
  { score: 49, reached: 'Brilliant', next: { name: 'Genius', pointsToGo: 1 } },
  { score: 55, reached: 'Perfect', next: null },
])('$score of 55 ranks $reached', ({ score, ...ranking }) => {
  expect(rankOf(score, 55)).toEqual(ranking);
});
