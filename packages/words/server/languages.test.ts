import { createApi } from '@tumbletile/client';
import { findDiscrepancy, seededRandom } from '@tumbletile/engine';
import { buildLexicon, builtInLexicons, loadCommon, type Lexicons } from '@tumbletile/lexicon';
import { playActions, startTestServer, type Device } from '@tumbletile/server/testing';
import { afterAll, expect, test } from 'vitest';
import * as rules from '../rules/index.ts';
import type { OpenBoard, WordsOptions, WordsReplay, WordsView } from '../rules/index.ts';
import { createListBot, playOut, type Hint, type Review } from '../solver/index.ts';
import { dictionariesOf } from './dictionaries.ts';
import { wordsGame } from './game.ts';
import { createTasks } from './tasks.ts';

const server = await startTestServer();
afterAll(() => server.close());
const lexicons = builtInLexicons();
const game = wordsGame(lexicons);
const tasks = createTasks(lexicons);

const LISTS = [
  { list: ['élève', 'l’école', 'à côté', 'là'], language: 'fr' },
  { list: ['schön', 'schon', 'Straße'], listOnly: true },
  { list: ["they're", 'of', 'x-ray'] },
  { list: ['λόγος', 'ήλιος', 'ёж', 'щука', 'фильм', 'цветы', 'ψυχή'], listOnly: true, tiles: 40 },
].map((given) => game.options.parse({ ...given, exactLetters: true }));

/** Follows the hints to the end. */
async function playByHints(options: Partial<WordsOptions>) {
  const [device] = (await server.match<WordsView>('words', ['Ann'], options)) as [
    Device<WordsView>,
  ];
  const api = createApi(server.url, device.token);
  while (device.room.phase === 'playing') {
    const { action } = await api.request<Hint>('POST', `/api/rooms/${device.code}/hint`);
    await playActions(device, [action]);
  }
  const replay = await api.request<WordsReplay>('GET', `/api/replays/${device.room.replay}`);
  const review = await api.request<Review>('GET', `/api/replays/${replay.id}/review`);
  return { board: device.room.view!.boards[0] as OpenBoard, replay, review };
}

test.each([
  { language: 'es', deck: 'NIÑOGUAPAS', total: 23 },
  { language: 'fr', deck: 'CHEVALJOUR', total: 24 },
] as const)('hints and review agree in $language', async ({ language, deck, total }) => {
  server.fixOutcomes({ deck, language });
  const { board, review } = await playByHints({ language, tiles: 10 });
  server.fixOutcomes({});
  expect([board.score, review.total, review.line.score]).toEqual([total, total, total]);
  expect(board.made.filter((word) => !loadCommon(language).has(word))).toEqual([]);
});

test('a Spanish deck follows from the Spanish set, and from no other', async () => {
  const { replay } = await playByHints({ language: 'es', tiles: 10 });
  expect(findDiscrepancy(replay, game)).toBeNull();
  const asFrench = { ...replay, options: { ...replay.options, language: 'fr' } };
  expect(findDiscrepancy(asFrench, game)).not.toBeNull();
});

test.each(LISTS)('hints clear a deck of $list with its own words', async (options) => {
  const { board, replay, review } = await playByHints(options);
  expect(findDiscrepancy(replay, game)).toBeNull();
  expect(findDiscrepancy(replay, rules.rulesAsRecorded(replay))).toBeNull();
  expect(board.made.toSorted()).toEqual(options.list!.toSorted());
  expect([review.total, review.best.score]).toEqual([board.score, board.score]);
});

test.each(LISTS)('a bot makes words of $list, though the list is hidden', (options) => {
  const seen = (bot: boolean) => game.secrets!.options(options, { seats: [0], host: false, bot });
  expect(seen(false)).not.toHaveProperty('list');
  const deck = rules.listDeck(options, 0, seededRandom(1))!;
  const judge = rules.judgeBy(rules.listDictionary(options.list!));
  const [bot, random] = [createListBot(options.list!, options.language), seededRandom(2)];
  const { score } = playOut(rules.startBoard(deck), options, judge, (board) =>
    bot(board, options, 'hard', random),
  );
  expect(score).toBeGreaterThan(0);

  // The worker's bots are not seeded, so it is given a board with only one good move.
  const word = options.list![0]!;
  const laid = {
    ...rules.ownBoard(rules.startBoard(''), options),
    word,
    verdict: 'scores',
  } as const;
  const turn = { board: laid, options: seen(true) as WordsOptions, strength: 'hard' } as const;
  expect(tasks.bot(turn)).toEqual({ type: 'score' });
});

test.each([
  { given: { language: 'es' }, scores: 'NIÑO' },
  { given: { language: 'fr' }, scores: 'LAPIN MERDE' },
  { given: { language: 'fr', classroom: true }, scores: 'LAPIN' },
  { given: { list: ['lapin'] }, scores: 'LAPIN WHALE MERDE' },
  { given: { list: ['lapin'], listOnly: true }, scores: 'LAPIN' },
  { given: { list: ['of'], exactLetters: true, listOnly: true }, scores: 'OF' },
])('with $given, $scores score', ({ given, scores }) => {
  const options = game.options.parse(given);
  const random = seededRandom(0);
  const isScored = (word: string): boolean => {
    let state = game.evolve(game.setup(options, 1), { type: 'dealt', deck: word });
    for (const action of [...word].flatMap(() => ['draw', 'end'] as const)) {
      const events = game.decide(state, 0, rules.moveOf(action), random) as rules.WordsEvent[];
      state = events.reduce(game.evolve, state);
    }
    return state.boards[0]!.verdict === 'scores';
  };
  expect(['NIÑO', 'LAPIN', 'WHALE', 'MERDE', 'OF', 'AT'].filter(isScored).join(' ')).toBe(scores);
});

test('a language is loaded when a room first needs it, and a host’s list replaces only English', () => {
  const asked: string[] = [];
  const watched: Lexicons = (language) => (asked.push(language), lexicons(language));
  const [dictionaryFor] = dictionariesOf(watched, buildLexicon(['ZORP'])).editions;
  expect(dictionaryFor({}).has('ZORP')).toBe(true);
  expect(dictionaryFor({ language: 'fr', listOnly: true }).size).toBe(0);
  expect(dictionaryFor({ language: 'es' }).has('NIÑO')).toBe(true);
  expect(asked).toEqual(['es']);
});
