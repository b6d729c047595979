import { findDiscrepancy } from '@tumbletile/engine';
import { buildLexicon, loadAccepted } from '@tumbletile/lexicon';
import {
  enter,
  ManualClock,
  playActions,
  startTestServer,
  type TestGuest,
  type TestOptions,
} from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { openSqlite } from '@tumbletile/store';
import { scratchFolder } from '@tumbletile/store/testing';
import { rulesWithDictionary, type WordsReplay } from '@tumbletile/words/rules';
import type { Daily, DailyArchive, Puzzle } from '../rules/index.ts';
import { solve, vocabularyOf } from '@tumbletile/words/solver';
import { expect, onTestFinished, test } from 'vitest';
import { dailyQueries } from './daily-queries.ts';
import { dailyTables } from './tables.ts';

const HOUR = 3_600_000;
// The clock starts at noon UTC on the 15th: the 16th has just begun in Auckland, and it is 2 am in Honolulu.
const [YESTERDAY, HONOLULU, AUCKLAND] = ['2030-06-14', '2030-06-15', '2030-06-16'];

const puzzleOf = (deck: string, words: string[]): Puzzle => ({
  ...solve(deck, vocabularyOf(buildLexicon(words)), () => false),
  deck,
});
const PUZZLES = {
  [YESTERDAY]: puzzleOf('FOX', ['FOX']),
  [HONOLULU]: puzzleOf('WHALECAT', ['WHALE', 'CAT']),
  [AUCKLAND]: puzzleOf('KIWI', ['KIWI']),
};
const SOLUTION = PUZZLES[HONOLULU]!.actions;
const WHALE = SOLUTION.slice(0, 11);

async function open(options: TestOptions = {}) {
  const { server, clock } = await serverForTest(options);
  for (const [date, puzzle] of Object.entries(PUZZLES))
    await dailyQueries(server.services.store).offerPuzzle(date, JSON.stringify(puzzle));
  const play = (guest: TestGuest, date: string, name?: string) =>
    enter(server, guest, `/api/dailies/${date}/play`, name);
  return { server, clock, play, ann: await server.guest() };
}

const daily = ({ api }: TestGuest, date: string) =>
  api.request<Daily>('GET', `/api/dailies/${date}`);
const archive = ({ api }: TestGuest, today: string) =>
  api.request<DailyArchive>('GET', `/api/dailies?today=${today}`);

test('Auckland and Honolulu each get the deck of their own date', async () => {
  const { ann } = await open();
  expect(await daily(ann, HONOLULU)).toMatchObject({
    total: 16,
    ended: false,
    yours: null,
    solution: null,
  });
  expect(await daily(ann, AUCKLAND)).toMatchObject({ total: 11 });
  expect(await archive(ann, HONOLULU)).toMatchObject({
    today: HONOLULU,
    dates: [HONOLULU, YESTERDAY],
  });
  expect(await archive(ann, AUCKLAND)).toMatchObject({
    today: AUCKLAND,
    dates: [AUCKLAND, HONOLULU, YESTERDAY],
  });
});

test('a device with a wrong clock is told the date, and gets nothing early', async () => {
  const { server, clock, play, ann } = await open();
  const ahead = '2030-06-17';
  await dailyQueries(server.services.store).offerPuzzle(ahead, JSON.stringify(PUZZLES[AUCKLAND]));
  for (const wrong of [ahead, '1970-01-01', 'soon']) {
    expect(await archive(ann, wrong)).toMatchObject({
      today: HONOLULU,
      dates: [HONOLULU, YESTERDAY],
    });
  }
  await expect(daily(ann, '1970-01-01')).rejects.toMatchObject({ code: 'not-found' });
  await expect(daily(ann, '2030-02-30')).rejects.toMatchObject({ code: 'bad-request' });

  clock.advance(22 * HOUR - 1);
  await expect(daily(ann, ahead)).rejects.toThrow('has not begun anywhere');
  await expect(play(ann, ahead)).rejects.toMatchObject({ code: 'not-found' });
  clock.advance(1);
  expect(await daily(ann, ahead)).toMatchObject({ date: ahead });
});

test('the first try counts, the solution follows it, and later ones are practice', async () => {
  const { play, ann } = await open();
  const [first, again] = await Promise.all([play(ann, HONOLULU), play(ann, HONOLULU)]);
  expect(again.code).toBe(first.code);
  expect(first.room).toMatchObject({
    phase: 'playing',
    deal: { kind: 'daily', counts: true },
    options: { preview: 3 },
  });
  await playActions(first, WHALE);
  expect((await play(ann, HONOLULU)).code).toBe(first.code);
  expect(await daily(ann, HONOLULU)).toMatchObject({ yours: { score: null }, solution: null });
  await expect(ann.api.request('POST', `/api/rooms/${first.code}/hint`)).rejects.toMatchObject({
    code: 'forbidden',
  });

  await playActions(first, ['give-up']);
  await first.must({ type: 'rematch' });
  const practice = await play(ann, HONOLULU);
  expect(practice.code).not.toBe(first.code);
  for (const device of [first, practice]) {
    expect(device.room.deal).toMatchObject({ counts: false });
    await playActions(device, SOLUTION);
    expect(device.room.result?.scores).toEqual([16]);
  }
  expect(await daily(ann, HONOLULU)).toMatchObject({
    yours: { score: 11 },
    solution: PUZZLES[HONOLULU],
  });
});

test('standings share places, screen names and leave out practice and the archive', async () => {
  const { server, clock, play, ann } = await open();
  await expect(play(ann, HONOLULU, 'faggot')).rejects.toThrow('choose another');
  await expect(play(ann, HONOLULU, ' ')).rejects.toMatchObject({ code: 'bad-request' });
  expect((await ann.api.me()).rooms).toEqual([]);

  for (const name of ['Bo', 'Cy']) {
    await playActions(await play(await server.guest(), HONOLULU, name), SOLUTION);
    clock.advance(1);
  }
  await playActions(await play(ann, HONOLULU), [...WHALE, 'give-up']);
  await playActions(await play(ann, HONOLULU), SOLUTION);
  clock.advance(24 * HOUR);
  await playActions(await play(await server.guest(), HONOLULU, 'Late'), SOLUTION);

  expect((await daily(ann, HONOLULU)).standings).toEqual({
    players: 3,
    best: [
      { place: 1, name: 'Bo', score: 16, you: false },
      { place: 1, name: 'Cy', score: 16, you: false },
      { place: 3, name: 'Ann', score: 11, you: true },
    ],
    scores: [
      { score: 16, players: 2 },
      { score: 11, players: 1 },
    ],
    place: 3,
  });
});

test('a try that runs past the last midnight is finished, and keeps the streak', async () => {
  const { clock, play, ann } = await open();
  await playActions(await play(ann, YESTERDAY), ['give-up']);
  const device = await play(ann, HONOLULU);
  await playActions(device, WHALE);
  clock.advance(25 * HOUR);
  await playActions(device, SOLUTION.slice(WHALE.length));
  await playActions(await play(ann, AUCKLAND), ['give-up']);

  const { history, streak } = await archive(ann, AUCKLAND);
  expect(history).toMatchObject([
    { date: AUCKLAND, score: 0, onTheDay: true },
    { date: HONOLULU, score: 16, onTheDay: true },
    { date: YESTERDAY, score: 0, onTheDay: false },
  ]);
  expect(streak).toEqual({ current: 2, longest: 2 });
});

test('no replay, review or challenge shows the deck until its date has ended everywhere', async () => {
  const { server, clock, play, ann } = await open();
  const { api: stranger } = await server.guest();
  const device = await play(ann, HONOLULU);
  await playActions(device, ['give-up']);
  const replay = `/api/replays/${device.room.replay}`;
  expect(await ann.api.request('GET', `${replay}/review`)).toMatchObject({
    best: { score: 16 },
    line: { words: ['WHALE', 'CAT'] },
  });

  const asks = [
    () => stranger.request('GET', replay),
    () => stranger.request('GET', `${replay}/review`),
    () => ann.api.request('POST', `${replay}/challenges`, { seat: 0 }),
  ];
  clock.advance(24 * HOUR - 1);
  for (const ask of asks) await expect(ask()).rejects.toMatchObject({ code: 'forbidden' });
  clock.advance(1);
  for (const ask of asks) await expect(ask()).resolves.toBeTypeOf('object');
});

test('a daily is judged by the built-in dictionary on a server with its own', async () => {
  const { play, ann } = await open({ dictionary: buildLexicon(['BALEINE', 'CHAT']) });
  const device = await play(ann, HONOLULU);
  await playActions(device, SOLUTION);
  const replay = await ann.api.request<WordsReplay>('GET', `/api/replays/${device.room.replay}`);
  const builtIn = loadAccepted();
  expect(replay).toMatchObject({ dictionary: builtIn.hash, result: { scores: [16] } });
  expect(
    findDiscrepancy(
      replay,
      rulesWithDictionary(() => builtIn),
    ),
  ).toBeNull();
});

test('two nodes on one store agree on a new puzzle, and make the coming ones unasked', async () => {
  const store = await openSqlite(scratchFolder(), [dailyTables]);
  const nodes = await Promise.all(
    [1, 2].map(() => startTestServer({ store, clock: new ManualClock(), puzzlesAhead: true })),
  );
  onTestFinished(async () => {
    await Promise.all(nodes.map((node) => node.close()));
    await store.close();
  });

  const devices = await Promise.all(
    nodes.map(async (node) => enter(node, await node.guest(), `/api/dailies/${HONOLULU}/play`)),
  );
  const { actions, deck, score } = JSON.parse(
    (await dailyQueries(store).puzzle(HONOLULU))!,
  ) as Puzzle;
  expect(deck).toHaveLength(30);
  for (const device of devices) {
    await playActions(device, actions);
    expect(device.room).toMatchObject({ view: { total: score }, result: { scores: [score] } });
  }
  await expect
    .poll(() => dailyQueries(store).dates('2031', 9))
    .toEqual(['2030-06-17', AUCKLAND, HONOLULU]);
});
