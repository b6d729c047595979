import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  randomNumbers,
  SETS,
  sha256,
  shuffle,
  verify,
  type ReplayFile,
} from './testing/independent-verifier.ts';
import { allCaughtUp, startTestServer, throwDice } from './testing/index.ts';
import type { Device, TestServer } from './testing/index.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

async function replayOf({ code, token }: Device): Promise<ReplayFile> {
  const response = await fetch(`${server.url}/api/rooms/${code}/replay`, {
    headers: { authorization: `Bearer ${token}` },
  });
  return (await response.json()) as ReplayFile;
}

async function playSnakes(names: string[], options?: object): Promise<ReplayFile> {
  const devices = await server.match('snakes', names, options);
  await throwDice(devices);
  return replayOf(devices[0]!);
}

/** Tries every kind of move in turn, legal or not, until the board is over. */
async function playBoard(device: Device): Promise<void> {
  const tile = (at: string) => [{ type: 'draw' }, { type: 'place', at }, { type: 'score' }];
  const round = [
    ...tile('end'),
    { type: 'draw' },
    { type: 'place', at: 'start' },
    { type: 'take-back' },
    ...tile('end'),
    ...tile('start'),
    ...tile('end'),
    { type: 'discard' },
  ];
  for (let tried = 0; device.room.waitingOn.includes(device.seat); tried++) {
    await device.move(round[tried % round.length]);
    await device.settle();
  }
}

async function playWords(options: object): Promise<ReplayFile> {
  const devices = await server.match('words', ['Ana', 'Ben'], options);
  await playBoard(devices[0]!);
  await devices[1]!.must(devices[1]!.moveCommand({ type: 'give-up' }));
  return replayOf(devices[1]!);
}

test('the example on the page is right', () => {
  const page = readFileSync(new URL('../../../docs/fairness.md', import.meta.url), 'utf8');
  const seed = { secret: '00'.repeat(32), nonces: ['a1', '', 'b2'] };
  const below = randomNumbers(seed);
  expect(page).toContain(sha256(seed.secret));
  expect(page).toContain(Array.from({ length: 10 }, () => below(6) + 1).join(', '));
  expect(page).toContain(shuffle(10, randomNumbers(seed)));
  for (const set of Object.values(SETS)) expect(page).toContain(set);
});

test.each([
  { names: ['Ana', 'Ben', 'Cy', 'Di'], options: {} },
  { names: ['Ana', 'Ben'], options: { board: 'short' } },
  {
    names: ['Ana', 'Ben'],
    options: { startOffBoard: true, sixRollsAgain: true, overshoot: 'stay' },
  },
])('it agrees with Snakes and Ladders for $names under $options', async ({ names, options }) => {
  const file = await playSnakes(names, options);
  expect(() => verify(file)).not.toThrow();
});

test.each([
  { tiles: 98 },
  { language: 'es' },
  { language: 'fr' },
  { takeBack: true, freeDiscard: true },
])('it agrees with a word race under %o', async (options) => {
  const file = await playWords(options);
  expect(() => verify(file)).not.toThrow();
});

test('it agrees with a class: a chosen deck, a latecomer, and a round that the host stops', async () => {
  const host = await server.host('words', { classroom: true, list: ['WHALE', 'TIGER', 'ZEBRA'] });
  const [early, late] = [await server.connect(host.code), await server.connect(host.code)];
  await early.must({ type: 'sit', name: 'Ana', nonce: 'a1' });
  await host.must({ type: 'start' });
  await late.must({ type: 'sit', name: 'Ben', nonce: 'b2' });
  await allCaughtUp([host, early, late]);
  await playBoard(late);
  await host.must({ type: 'stop' });
  const file = await replayOf(host);
  expect(file.steps.map(({ type }) => type)).toEqual(expect.arrayContaining(['admit', 'stop']));
  expect(() => verify(file)).not.toThrow();
  expect(() =>
    verify({ ...file, deal: { ...file.deal, content: `${file.deal.content}S` } }),
  ).toThrow('wrong deal');
});

test('it agrees with a list in its own spelling: a word of two tiles, one not in the set', async () => {
  const options = { list: ['où'], exactLetters: true, language: 'fr', takeBack: true };
  const [device] = await server.match('words', ['Ana'], options);
  // One of the two ends spells it, whichever tile comes first. The other's moves are refused.
  for (const action of 'draw end draw end score take-back start score give-up'.split(' ')) {
    const isEnd = action === 'start' || action === 'end';
    await device!.move(isEnd ? { type: 'place', at: action } : { type: action });
    await device!.settle();
  }
  const file = await replayOf(device!);
  expect(file.result.scores).toEqual([2]);
  expect(() => verify(file)).not.toThrow();
});

describe.each([
  { game: 'snakes', play: () => playSnakes(['Ana', 'Ben']), chance: { die: 7 } },
  { game: 'words', play: () => playWords({}), chance: { tile: '?' } },
])('a replay of $game', ({ play, chance }) => {
  let genuine: ReplayFile;
  beforeAll(async () => void (genuine = await play()));
  const other = 'ab'.repeat(32);

  test.each<[string, (file: ReplayFile) => unknown, RegExp]>([
    ['another secret', (file) => (file.secret = other), /wrong secret/],
    [
      'another secret and its commitment',
      (file) => Object.assign(file, { secret: other, commitment: sha256(other) }),
      /wrong events/,
    ],
    ['another nonce', (file) => (file.nonces[0] = 'ff'), /wrong events/],
    [
      'a changed die or tile',
      (file) => Object.assign(file.steps[1]!.events[0]!, chance),
      /wrong events/,
    ],
    ['its last step cut', (file) => file.steps.pop(), /unfinished/],
    ['a step after the end', (file) => file.steps.push(file.steps[1]!), /misplaced step/],
    ['other standings', (file) => (file.result.standings = [[1, 0]]), /wrong result/],
  ])('with %s is rejected', (_, tamper, reason) => {
    const file = structuredClone(genuine);
    tamper(file);
    expect(() => verify(file)).toThrow(reason);
  });
});
