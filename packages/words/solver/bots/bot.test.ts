import { itemsOf, sample, seededRandom } from '@tumbletile/engine';
import { loadAccepted, loadCommon } from '@tumbletile/lexicon';
import { isRefusal, STRENGTHS, type Strength } from '@tumbletile/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startBoard, type Board } from '../../rules/board.ts';
import type { Action } from '../../rules/moves.ts';
import { CLASSIC, RELAXED, type HouseRules } from '../../rules/options.ts';
import { TILES } from '../../rules/tiles.ts';
import { judgeBy } from '../../rules/verdict.ts';
import { ownBoard } from '../../rules/view.ts';
import { playLine } from '../line.ts';
import { createWordBot } from './bot.ts';
import { playOut } from './playout.ts';

const common = loadCommon();
const judge = judgeBy(loadAccepted());
const bot = createWordBot(common);

function after(deck: string, actions: readonly Action[], rules: HouseRules): Board {
  return actions.reduce((board, action) => {
    const next = playLine(board, [action], rules, judge);
    return isRefusal(next) ? board : next;
  }, startBoard(deck));
}

test('from any board under any rules, a bot finishes by legal moves and scores only everyday words', () => {
  const houseRules = fc.record({
    preview: fc.constantFrom(0, 1, 3, 98),
    freeDiscard: fc.boolean(),
    takeBack: fc.boolean(),
  });
  const opening = fc.array(fc.constantFrom<Action>('draw', 'draw', 'start', 'end', 'score'), {
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(
      fc.integer(),
      fc.integer({ min: 10, max: 30 }),
      houseRules,
      opening,
      fc.constantFrom(...STRENGTHS),
      (seed, size, rules, played, strength) => {
        const random = seededRandom(seed);
        const start = after(sample(TILES, size, random).join(''), played, rules);
        let moves = 0;
        const end = playOut(start, rules, judge, (board) => {
          // Each tile is drawn, placed and cleared at most once.
          expect(++moves).toBeLessThanOrEqual(3 * size + 1);
          return bot(board, rules, strength, random);
        });
        const made = itemsOf(end.made).reverse().slice(itemsOf(start.made).length);
        expect(made.filter((word) => !common.has(word))).toEqual([]);
      },
    ),
    { numRuns: 150 },
  );
});

test.each(STRENGTHS)('the %s bot scores a long word that a player left it', (strength) => {
  const board = after('ELEPHANTS', Array<Action[]>(9).fill(['draw', 'end']).flat(), CLASSIC);
  expect(bot(ownBoard(board, CLASSIC), CLASSIC, strength, seededRandom(1))).toEqual({
    type: 'score',
  });
});

test.each([
  { name: 'Classic', rules: CLASSIC },
  { name: 'Relaxed', rules: RELAXED },
])('under the $name rules, each strength clearly beats the one below', ({ rules }) => {
  const total = (strength: Strength): number => {
    const [decks, random] = [seededRandom(1), seededRandom(2)];
    let sum = 0;
    for (let game = 0; game < (rules === CLASSIC ? 100 : 30); game++) {
      const start = startBoard(sample(TILES, 30, decks).join(''));
      sum += playOut(start, rules, judge, (board) => bot(board, rules, strength, random)).score;
    }
    return sum;
  };
  const medium = total('medium');
  expect(medium).toBeGreaterThan(1.08 * total('easy'));
  expect(total('hard')).toBeGreaterThan(1.08 * medium);
});
