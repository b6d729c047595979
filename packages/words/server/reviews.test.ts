import { loadCommon } from '@tumbletile/lexicon';
import { playActions, throwDice } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { expect, test } from 'vitest';
import type { Review } from '../solver/index.ts';

test('a review gives the best score with any words, and an everyday line that plays', async () => {
  const deck = 'QATWHALEON';
  const { server } = await serverForTest({ deck });
  const { api } = await server.guest();
  const [device] = await server.match('words', ['Ann'], { tiles: 10 });
  await playActions(device!, ['give-up']);

  const { line, ...review } = await api.request<Review>(
    'GET',
    `/api/replays/${device!.room.replay}/review`,
  );
  expect(review).toEqual({ deck, total: 25, best: { score: 25, optimal: true } });
  expect(line).toMatchObject({ optimal: true });
  // Every tile but the Q, which only QAT can use.
  expect(line.score).toBe(15);
  expect(line.words.filter((word) => !loadCommon().has(word))).toEqual([]);

  await device!.must({ type: 'rematch' });
  await playActions(device!, line.actions);
  expect(device!.room.view).toMatchObject({ boards: [{ score: line.score, made: line.words }] });
});

test('only a word game that exists has a review', async () => {
  const { server } = await serverForTest();
  const { api } = await server.guest();
  const devices = await server.match('snakes', ['Ann', 'Bo']);
  await throwDice(devices);
  await expect(
    api.request('GET', `/api/replays/${devices[0]!.room.replay}/review`),
  ).rejects.toThrow('not of word solitaire');
  await expect(api.request('GET', '/api/replays/abc/review')).rejects.toMatchObject({
    code: 'not-found',
  });
});
