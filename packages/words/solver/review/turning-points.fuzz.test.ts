import { buildLexicon } from '@tumbletile/lexicon';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deckOf, upcoming } from '../../rules/deck.ts';
import type { Action } from '../../rules/moves.ts';
import { valueOf } from '../../rules/tiles.ts';
import { judgeBy } from '../../rules/verdict.ts';
import { playLine } from '../line.ts';
import { vocabularyOf } from '../vocabulary.ts';
import { Budget } from './bounded-search.ts';
import { findLosses } from './losses.ts';
import { isSlip } from './slip.ts';
import { bruteForce, solitaire } from './testing.ts';
import { findTurningPoints } from './turning-points.ts';

const letters = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...'ABD'), minLength, maxLength, size: 'max' });
const MOVES: Action[] = ['draw', 'draw', 'draw', 'start', 'end', 'score', 'discard', 'take-back'];

const games = fc
  .record({
    deck: letters(4, 5),
    everyday: fc.array(letters(3, 4), { minLength: 1, maxLength: 6 }),
    rare: fc.array(letters(3, 5), { maxLength: 6 }),
    rules: fc.record({ preview: fc.nat(3), freeDiscard: fc.boolean(), takeBack: fc.boolean() }),
    actions: fc.array(fc.constantFrom(...MOVES), { minLength: 6, maxLength: 26, size: 'max' }),
    // Otherwise the clock ends it, which is no move.
    givesUp: fc.boolean(),
  })
  .map(({ deck, everyday, rare, rules, actions, givesUp }) => {
    const accepted = buildLexicon([...everyday, ...rare]);
    const judge = judgeBy(accepted);
    const game = solitaire(deck, givesUp ? [...actions, 'give-up'] : actions, rules, judge);
    const words = {
      any: vocabularyOf(accepted),
      everyday: vocabularyOf(buildLexicon(everyday), accepted),
    };
    return { ...game, rules, judge, words };
  });

test('the turning points are the costliest moves by brute force, and their lines give the points', () => {
  fc.assert(
    fc.property(games, (game) => {
      const { boards, rules, judge } = game;
      const reaches = bruteForce(boards, rules, judge);
      const costliest = reaches
        .slice(1)
        .map((after, move) => ({ move, lost: reaches[move]! - after, reach: reaches[move] }))
        .filter(({ lost }) => lost > 0)
        .sort((one, other) => other.lost - one.lost);

      const points = findTurningPoints(game, 0, game.words);
      expect(points).toMatchObject(costliest.slice(0, 3));
      for (const { move, line, reach, better, played } of points) {
        expect(playLine(boards[move]!, line!.actions, rules, judge)).toMatchObject({
          score: reach,
        });
        expect(valueOf(line!.words.join(''))).toBe(reach - boards[move]!.score);
        expect(line!.actions[0]).toBe(better);
        expect(better).not.toBe(played);
      }
    }),
  );
});

test('a search that is cut short never overstates a loss', () => {
  fc.assert(
    fc.property(games, fc.nat(5), ({ boards, rules, judge, words }, checks) => {
      for (const { move, lost } of findLosses(boards, rules, words.any, new Budget(checks))) {
        const [before, after] = bruteForce(boards.slice(move, move + 2), rules, judge);
        expect(lost).toBeLessThanOrEqual(before! - after!);
      }
    }),
  );
});

test('whether a move was a slip does not depend on what the face-down tiles were', () => {
  fc.assert(
    fc.property(games, letters(6, 6), (game, others) => {
      const { boards, rules, words } = game;
      for (const point of findTurningPoints(game, 0, words)) {
        const board = boards[point.move]!;
        const rest = upcoming(board.deck, Infinity);
        const deck = deckOf(
          rest.slice(0, rules.preview) + others.slice(rules.preview, rest.length),
        );
        const slip = isSlip({ ...board, deck }, point, rules, words.any, new Budget(100));
        expect(slip).toBe(point.kind === 'slip');
      }
    }),
  );
});
