import { itemsOf, seededRandom } from '@tumbletile/engine';
import { isRefusal } from '@tumbletile/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startBoard } from '../board.ts';
import { spellHand } from '../hand.ts';
import { moveOf, playMove } from '../moves.ts';
import { CLASSIC, DECK_SIZES, DIFFICULTIES, type Difficulty } from '../options.ts';
import { valueOf } from '../tiles.ts';
import { judgeBy, withList } from '../verdict.ts';
import { dealFrom, listDeck } from './deal.ts';
import { roundsToCover, wordsForRound } from './rounds.ts';

const NO_WORDS = { has: () => false, canBecome: () => false };

const anyOptions = fc.record({
  list: fc.uniqueArray(
    fc.oneof(fc.stringMatching(/^[A-Z]{3,8}$/), fc.stringMatching(/^[AB]{25,30}$/)),
    {
      minLength: 1,
      maxLength: 60,
      size: 'max',
    },
  ),
  tiles: fc.integer({ min: DECK_SIZES.min, max: DECK_SIZES.max }),
  difficulty: fc.constantFrom(...DIFFICULTIES),
});

function solve(list: string[], words: string[], difficulty: Difficulty, seed: number) {
  const { deck, solution } = dealFrom(words, difficulty, seededRandom(seed));
  const judge = judgeBy(withList(NO_WORDS, list));
  let board = startBoard(deck);
  let fullestHand = 0;
  for (const action of solution) {
    const played = playMove(board, moveOf(action), CLASSIC, judge);
    if (isRefusal(played)) throw new Error(played.message);
    board = played.board;
    fullestHand = Math.max(fullestHand, spellHand(board.hand).length);
  }
  return { deck, board, fullestHand };
}

test('every deck made from a list can be cleared under the classic rules, with its own words', () => {
  fc.assert(
    fc.property(anyOptions, fc.nat(50), fc.integer(), (options, round, seed) => {
      const words = wordsForRound(options, round);
      const { deck, board } = solve(options.list, words, options.difficulty, seed);
      expect(listDeck({ ...CLASSIC, ...options }, round, seededRandom(seed))).toBe(deck);
      expect(board).toMatchObject({ over: true, score: valueOf(deck) });
      expect(itemsOf(board.made).sort()).toEqual(words.toSorted());
      expect(deck.length).toBeLessThanOrEqual(DECK_SIZES.max);
    }),
    { numRuns: 300 },
  );
});

test('successive rounds work through all of the list, several words at a time', () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const rounds = Array.from({ length: roundsToCover(options) }, (_, round) =>
        wordsForRound(options, round),
      );
      expect(rounds.flat().slice(0, options.list.length)).toEqual(options.list);
      expect(rounds.slice(0, -1).flat().length).toBeLessThan(options.list.length);
      for (const words of rounds) {
        expect(new Set(words).size).toBeGreaterThanOrEqual(Math.min(2, options.list.length));
        if (words.length > 2) expect(words.join('').length).toBeLessThanOrEqual(options.tiles);
      }
    }),
  );
});

test.each([
  { difficulty: 'easy', hand: 1 },
  { difficulty: 'medium', hand: 3 },
  { difficulty: 'hard', hand: 5 },
] as const)('$difficulty decks need a hand of up to $hand', ({ difficulty, hand }) => {
  const list = ['NECESSARY', 'RHYTHM', 'ISLAND', 'WHALE'];
  const hands = Array.from(
    { length: 50 },
    (_, seed) => solve(list, list, difficulty, seed).fullestHand,
  );
  expect(Math.max(...hands)).toBe(hand);
});

test('a room with no list gets no chosen deck', () => {
  expect(listDeck({ ...CLASSIC, tiles: 30 }, 0, seededRandom(1))).toBeNull();
});
