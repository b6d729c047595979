import { createApi } from '@tumbletile/client';
import { buildLexicon, loadCommon } from '@tumbletile/lexicon';
import { playActions, startTestServer, type Device } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { afterAll, expect, test } from 'vitest';
import { CLASSIC, RELAXED, type OpenBoard, type WordsView } from '../rules/index.ts';
import type { Hint } from '../solver/index.ts';

const server = await startTestServer({ deck: 'TQRHEAVIOLDNESJ' });
afterAll(() => server.close());

const hintFor = ({ code, token }: Device, url = server.url) =>
  createApi(url, token).request<Hint>('POST', `/api/rooms/${code}/hint`);

async function followHints(
  device: Device<WordsView>,
  url?: string,
): Promise<{ hints: Hint[]; board: OpenBoard }> {
  const hints: Hint[] = [];
  while (device.room.phase === 'playing') {
    const hint = await hintFor(device, url);
    expect(hint.moves).toBe(device.room.moves[0]);
    expect(hints.push(hint)).toBeLessThan(100);
    await playActions(device, [hint.action]);
  }
  return { hints, board: device.room.view!.boards[0] as OpenBoard };
}

test.each([
  { name: 'Classic', rules: CLASSIC },
  { name: 'Relaxed', rules: RELAXED },
  { name: 'take-back', rules: { takeBack: true } },
])(
  'under the $name rules, hints lead from a bad start to the score that they promise',
  async ({ rules }) => {
    const [device] = await server.match<WordsView>('words', ['Ann'], { ...rules, tiles: 15 });
    await playActions(device!, ['draw', 'draw', 'draw', 'end', 'end']);
    expect(device!.room.helped).toBe(false);

    const { hints, board } = await followHints(device!);
    expect(board.score).toBeGreaterThan(10);
    expect(new Set(hints.map(({ score }) => score))).toEqual(new Set([board.score]));
    expect([...new Set(hints.flatMap(({ word }) => word ?? []))]).toEqual(board.made);
    expect(board.made.filter((word) => !loadCommon().has(word))).toEqual([]);
    expect(
      await createApi(server.url).request('GET', `/api/replays/${device!.room.replay}`),
    ).toMatchObject({ helped: true });
  },
);

test("hints for a list's deck spell the list", async () => {
  const list = ['ZYGOTE', 'XYLEM'];
  const [device] = await server.match<WordsView>('words', ['Ann'], { list, tiles: 11 });
  const { board } = await followHints(device!);
  expect(new Set(board.made)).toEqual(new Set(list));
});

test("hints keep to the server's own dictionary", async () => {
  const { server: french } = await serverForTest({
    deck: 'CHIENWHALE',
    dictionary: buildLexicon(['CHIEN']),
  });
  const [device] = await french.match<WordsView>('words', ['Ann'], { tiles: 10 });
  const { hints, board } = await followHints(device!, french.url);
  expect(board.made).toEqual(['CHIEN']);
  expect(hints.at(-1)).toMatchObject({ action: 'give-up', word: null });
});

test('there is no hint in a race, a lobby or the other game, nor for a spectator', async () => {
  const [racer] = await server.match('words', ['Ann', 'Bo']);
  const [waiting] = await server.lobby('words', ['Ann']);
  const [thrower] = await server.match('snakes', ['Ann', 'Bo']);
  const [player] = await server.match('words', ['Ann']);
  await expect(hintFor(racer!)).rejects.toThrow('no hints in a race');
  await expect(hintFor(waiting!)).rejects.toMatchObject({ code: 'wrong-phase' });
  await expect(hintFor(thrower!)).rejects.toThrow('Only word solitaire');
  await expect(hintFor(await server.connect(player!.code))).rejects.toMatchObject({
    code: 'not-your-seat',
  });
  await player!.settle();
  expect(player!.room.helped).toBe(false);
});
