import { buildLexicon } from '@tumbletile/lexicon';
import { playActions } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { expect, test } from 'vitest';
import type { Action } from '../rules/index.ts';
import type { Review } from '../solver/index.ts';

const laying = (tiles: number): Action[] => Array<Action[]>(tiles).fill(['draw', 'end']).flat();

test('a turning point, played the other way, gives the points that it claimed', async () => {
  const { server } = await serverForTest({ deck: 'WHALETIGER' });
  const { api } = await server.guest();
  const [ann, bo] = await server.match('words', ['Ann', 'Bo'], { tiles: 10 });
  const moves: Action[] = [...laying(3), 'draw', 'start', 'draw', 'end', 'give-up'];
  await playActions(ann!, ['draw', 'give-up']);
  await playActions(bo!, moves);
  const path = `/api/replays/${ann!.room.replay}/review`;

  const { best, turningPoints = [] } = await api.request<Review>('GET', `${path}?seat=1`);
  expect(turningPoints.length).toBeGreaterThan(1);
  expect(turningPoints.reduce((sum, { lost }) => sum + lost, 0)).toBe(best.score);
  expect((await api.request<Review>('GET', `${path}?seat=0`)).turningPoints).toMatchObject([
    { move: 1, lost: best.score, played: 'give-up' },
  ]);
  for (const seat of ['2', '-1', 'x', ''])
    await expect(api.request('GET', `${path}?seat=${seat}`)).rejects.toMatchObject({
      code: 'bad-request',
    });

  const { move, lost, reach, line } = turningPoints.toSorted((a, b) => a.move - b.move)[0]!;
  for (const device of [ann!, bo!]) await device.must({ type: 'rematch' });
  await playActions(bo!, [...moves.slice(0, move), ...line!.actions]);
  expect(bo!.room.view).toMatchObject({ boards: [{}, { score: reach }] });
  expect(reach).toBe(best.score);
  expect(lost).toBeGreaterThan(0);
});

test('reviews and practice go by the match’s own dictionary', async () => {
  const { server } = await serverForTest({ deck: 'TTTAAAEEEO', dictionary: buildLexicon(['AAA']) });
  const { api } = await server.guest();
  const [device] = await server.match('words', ['Ann'], { tiles: 10, freeDiscard: true });
  await playActions(device!, ['give-up']);
  const path = `/api/replays/${device!.room.replay}`;

  expect(await api.request('GET', `${path}/review?seat=0`)).toMatchObject({
    turningPoints: [{ move: 0, lost: 3, line: { words: ['AAA'] } }],
  });
  for (const [word, verdict] of Object.entries({ AAA: 'scores', CAT: 'discards', A: 'too-short' }))
    expect(await api.request('GET', `${path}/verdict?word=${word}`)).toEqual({ verdict });
});
