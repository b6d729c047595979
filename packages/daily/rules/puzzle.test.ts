import { seededRandom } from '@tumbletile/engine';
import { loadAccepted, loadCommon } from '@tumbletile/lexicon';
import { CLASSIC, judgeBy, RELAXED, startBoard, valueOf } from '@tumbletile/words/rules';
import { createWordBot, playLine, vocabularyOf, type WordBot } from '@tumbletile/words/solver';
import { expect, test } from 'vitest';
import { makePuzzle } from './puzzle.ts';

const [common, accepted] = [loadCommon(), loadAccepted()];
const everyday = vocabularyOf(common, accepted);
const bot = createWordBot(common);

test('a puzzle is cleared by its solution, in everyday words, under either rules', () => {
  const { deck, words, actions } = makePuzzle(everyday, bot, seededRandom(1));
  expect(deck).toHaveLength(30);
  expect(words.filter((word) => !common.has(word))).toEqual([]);
  for (const rules of [CLASSIC, RELAXED]) {
    expect(playLine(startBoard(deck), actions, rules, judgeBy(accepted))).toMatchObject({
      score: valueOf(deck),
      over: true,
    });
  }
});

test('a deck on which the bot does badly is passed over', () => {
  const { deck } = makePuzzle(everyday, bot, seededRandom(1));
  const stumped: WordBot = (board, ...rest) =>
    board.deckCount === 30 && board.upcoming === deck.slice(0, 3)
      ? { type: 'give-up' }
      : bot(board, ...rest);
  expect(makePuzzle(everyday, stumped, seededRandom(1)).deck).not.toBe(deck);
});
