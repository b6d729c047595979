import { itemsOf, seededRandom } from '@tumbletile/engine';
import { isRefusal } from '@tumbletile/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startBoard } from '../board.ts';
import { spellHand } from '../hand.ts';
import { moveOf, playMove } from '../moves.ts';
import { CLASSIC, DECK_SIZES, DIFFICULTIES } from '../options.ts';
import { valueOf } from '../tiles.ts';
import { judgeBy, withList } from '../verdict.ts';
import { dealFrom, dealHidden, listDeck, type Deal } from './deal.ts';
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

function solve(list: string[], { deck, solution }: Deal) {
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
      const { list, difficulty } = options;
      const shown = dealFrom(words, difficulty, seededRandom(seed));
      expect(listDeck({ ...CLASSIC, ...options, showList: true }, round, seededRandom(seed))).toBe(
        shown.deck,
      );
      for (const deal of [shown, dealHidden(words, list, difficulty, seededRandom(seed))]) {
        const { deck, board } = solve(list, deal);
        expect(board).toMatchObject({ over: true, score: valueOf(deck) });
        expect(itemsOf(board.made).sort()).toEqual(words.toSorted());
        expect(deck.length).toBeLessThanOrEqual(DECK_SIZES.max);
      }
    }),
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
    (_, seed) => solve(list, dealFrom(list, difficulty, seededRandom(seed))).fullestHand,
  );
  expect(Math.max(...hands)).toBe(hand);
});

test('a room with no list gets no chosen deck', () => {
  expect(listDeck({ ...CLASSIC, tiles: 30 }, 0, seededRandom(1))).toBeNull();
});

test('a late round follows on from the one before it, however late', () => {
  fc.assert(
    fc.property(anyOptions, fc.oneof(fc.nat(200), fc.maxSafeNat()), (options, round) => {
      const last = wordsForRound(options, round).at(-1)!;
      const next = options.list[(options.list.indexOf(last) + 1) % options.list.length];
      expect(wordsForRound(options, round + 1)[0]).toBe(next);
    }),
  );
});

const SHORT_WORDS = `CAT DOG SUN HAT PIG BED CUP FOX JAM LEG MAP NET OWL PEN RAT TOP VAN WEB ZIP ANT
  BUS COW EGG FAN GUM HEN INK JAR KEY LID MUD NUT ACT DAD TREE BOOK FISH`.split(/\s+/);

test.each(DIFFICULTIES)('no %s deck of a hidden list spells a word of it', (difficulty) => {
  const options = { ...CLASSIC, list: SHORT_WORDS, difficulty };
  const spelt = [10, 30, 98].flatMap((tiles) =>
    Array.from({ length: 100 }, (_, round) => {
      const deck = listDeck({ ...options, tiles }, round, seededRandom(round))!;
      return SHORT_WORDS.filter((word) => deck.includes(word));
    }),
  );
  expect(spelt.flat()).toEqual([]);
});

test('a hidden word is not dealt backwards either', () => {
  const options = { ...CLASSIC, list: ['CAT'], tiles: 10 };
  const decks = Array.from({ length: 50 }, (_, seed) => listDeck(options, 0, seededRandom(seed)));
  expect(new Set(decks)).toEqual(new Set(['ACT', 'ATC']));
});

/** Every order in which a word's tiles can be placed, each at one end or the other. */
function orders(word: string): string[] {
  if (word.length === 1) return [word];
  return [
    ...orders(word.slice(1)).map((rest) => rest + word.charAt(0)),
    ...orders(word.slice(0, -1)).map((rest) => rest + word.slice(-1)),
  ];
}

test('a hidden word is spelt only when every easy deal spells one', () => {
  const pairs = fc.uniqueArray(fc.stringMatching(/^[AB]{3,4}$/), { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(pairs, fc.integer(), (list, seed) => {
      const spells = (deck: string): boolean => list.some((word) => deck.includes(word));
      const [firsts = [], seconds = []] = list.map(orders);
      const every = firsts.flatMap((a) => seconds.flatMap((b) => [a + b, b + a]));
      const deck = listDeck({ ...CLASSIC, list, tiles: 10 }, 0, seededRandom(seed))!;
      expect(every).toContain(deck);
      expect(spells(deck)).toBe(every.every(spells));
    }),
  );
});
