import { sample, seededRandom } from '@tumbletile/engine';
import { buildLexicon, loadAccepted, loadCommon } from '@tumbletile/lexicon';
import { isRefusal } from '@tumbletile/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startBoard, type Board } from '../rules/board.ts';
import { moveOf, playMove, type Action } from '../rules/moves.ts';
import { CLASSIC, type HouseRules } from '../rules/options.ts';
import { TILES, valueOf } from '../rules/tiles.ts';
import { judgeBy, type Dictionary, type Judge } from '../rules/verdict.ts';
import { spellWord } from '../rules/word.ts';
import { playLine } from './line.ts';
import { positionOf } from './problem.ts';
import { solve, solveFrom } from './solve.ts';
import { vocabularyOf } from './vocabulary.ts';

const never = () => false;
const after = (checks: number) => () => checks-- <= 0;
const ACTIONS: Action[] = ['draw', 'start', 'end', 'score', 'discard', 'take-back'];

/** The most that any sequence of real moves scores, where `allowed` says which words may be scored. */
function bruteForce(
  start: Board,
  rules: HouseRules,
  judge: Judge,
  allowed: (board: Board) => boolean,
) {
  const key = (board: Board) => JSON.stringify([positionOf(board, rules), board.score]);
  const seen = new Map([[key(start), start]]);
  for (const board of seen.values()) {
    for (const action of ACTIONS) {
      if (action === 'score' && board.verdict === 'scores' && !allowed(board)) continue;
      const played = playMove(board, moveOf(action), rules, judge);
      if (!isRefusal(played) && !seen.has(key(played.board)))
        seen.set(key(played.board), played.board);
    }
  }
  return [...seen.values()].reduce((most, { score }) => Math.max(most, score), 0);
}

const letters = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...'ABDQ'), minLength, maxLength, size: 'max' });
const lists = fc.tuple(
  fc.array(letters(3, 5), { minLength: 1, maxLength: 8 }),
  fc.array(letters(3, 6), { maxLength: 12 }),
);

test('on small decks it equals brute force, and says so', () => {
  fc.assert(
    fc.property(letters(5, 8), lists, (deck, [everyday, obscure]) => {
      const playable: Dictionary = buildLexicon(everyday);
      const accepted = buildLexicon([...everyday, ...obscure]);
      const judge = judgeBy(accepted);
      const { score, optimal, words, actions } = solve(
        deck,
        vocabularyOf(playable, accepted),
        never,
      );

      const allowed = (board: Board) => playable.has(spellWord(board.word));
      expect(score).toBe(bruteForce(startBoard(deck), CLASSIC, judge, allowed));
      expect(optimal).toBe(true);
      expect(valueOf(words.join(''))).toBe(score);
      expect(playLine(startBoard(deck), actions, CLASSIC, judge)).toMatchObject({ score });
    }),
    { numRuns: 80 },
  );
});

test('from any position under any house rules it equals brute force', () => {
  const houseRules = fc.record({
    preview: fc.constant(0),
    freeDiscard: fc.boolean(),
    takeBack: fc.boolean(),
  });
  const opening = fc.array(fc.constantFrom<Action>('draw', 'draw', 'start', 'end', 'score'), {
    maxLength: 14,
    size: 'max',
  });
  fc.assert(
    fc.property(letters(5, 6), lists, houseRules, opening, (deck, [words], rules, played) => {
      const dictionary = buildLexicon(words);
      const judge = judgeBy(dictionary);
      const board = played.reduce((current, action) => {
        const next = playLine(current, [action], rules, judge);
        return isRefusal(next) ? current : next;
      }, startBoard(deck));
      const { score, optimal, actions } = solveFrom(
        positionOf(board, rules),
        vocabularyOf(dictionary),
        never,
      );

      expect(board.score + score).toBe(bruteForce(board, rules, judge, () => true));
      expect(optimal).toBe(true);
      expect(playLine(board, actions, rules, judge)).toMatchObject({ score: board.score + score });
    }),
    { numRuns: 120 },
  );
});

test('junk is discarded only if the game would discard it', () => {
  const everyday = buildLexicon(['CAT']);
  // CAT lies at the bottom of the hand, under three Zs.
  const position = { deck: '', hand: 'ZZZTAC', word: '', takeBacks: [], freeDiscard: false };
  expect(solveFrom(position, vocabularyOf(everyday), never).words).toEqual(['CAT']);
  const accepted = buildLexicon(['CAT', 'BZZZ']);
  expect(solveFrom(position, vocabularyOf(everyday, accepted), never)).toMatchObject({
    score: 0,
    optimal: true,
  });
});

test('real decks give everyday lines that replay under the full dictionary', () => {
  const [common, accepted] = [loadCommon(), loadAccepted()];
  const vocabulary = vocabularyOf(common, accepted);
  const random = seededRandom(1);
  for (const size of [10, 10, 30, 30, 30, 30, 98]) {
    const deck = sample(TILES, size, random).join('');
    const { score, words, actions } = solve(deck, vocabulary, after(100));
    expect(words.filter((word) => !common.has(word))).toEqual([]);
    expect(score).toBeGreaterThan(size < 30 ? 0 : 0.7 * valueOf(deck));
    expect(playLine(startBoard(deck), actions, CLASSIC, judgeBy(accepted))).toMatchObject({
      score,
    });
  }
});

test('a search that is cut short does not claim to be optimal', () => {
  const solution = solve('LPBRLTTBVJGDDNNCEKAWAILCNAEOED', vocabularyOf(loadCommon()), after(5));
  expect(solution.optimal).toBe(false);
  expect(solution.score).toBeGreaterThan(0);
});

test('a Q with no U does not stand in the way of a proof', () => {
  const deck = 'QTHEREMAINSOLDERATIONSPLANTERS';
  expect(solve(deck, vocabularyOf(loadCommon()), after(1000))).toMatchObject({
    score: valueOf(deck) - 10,
    optimal: true,
  });
});
