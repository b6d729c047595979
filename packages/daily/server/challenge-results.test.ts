import { enter, playActions, type TestGuest } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { expect, test } from 'vitest';
import type { ChallengeLink, DailyArchive, SentChallenge } from '../rules/index.ts';
import { spelling } from './testing/puzzles.ts';

const sentBy = async ({ api }: TestGuest) =>
  (await api.request<{ challenges: SentChallenge[] }>('GET', '/api/challenges')).challenges;
const newsFor = async ({ api }: TestGuest) =>
  (await api.request<DailyArchive>('GET', '/api/dailies')).lastChallengeResult;

async function challenge() {
  const { server, clock } = await serverForTest({ deck: 'WHALETIGER' });
  const [ann, bo] = [await server.guest(), await server.guest()];
  const [first] = await server.match('words', ['Ann'], { tiles: 10 });
  await playActions(first!, [...spelling('WHALE'), 'give-up']);
  const { id } = await ann.api.request<ChallengeLink>(
    'POST',
    `/api/replays/${first!.room.replay}/challenges`,
    {},
  );
  return { server, clock, ann, bo, id, path: `/api/challenges/${id}` };
}

test('the challenger, and no one else, sees each friend’s first result', async () => {
  const { server, clock, ann, bo, id, path } = await challenge();
  const cy = await enter(server, await server.guest(), path, 'Cy');
  await playActions(await enter(server, ann, path), ['give-up']);
  expect(await sentBy(ann)).toEqual([
    { id, score: 11, total: 17, sentAt: clock.now(), results: [] },
  ]);
  expect(await newsFor(ann)).toBeNull();

  const device = await enter(server, bo, path, 'Bo');
  await playActions(device, ['give-up']);
  await device.must({ type: 'rematch' });
  for (const again of [device, await enter(server, bo, path, 'Bo')])
    await playActions(again, spelling('WHALE', 'TIGER'));
  clock.advance(1000);
  await playActions(cy, spelling('WHALE', 'TIGER'));

  const results = [
    { name: 'Cy', score: 17, helped: false, practice: false, at: clock.now() },
    { name: 'Bo', score: 0, helped: false, practice: false, at: clock.now() - 1000 },
  ];
  expect(await sentBy(ann)).toMatchObject([{ results }]);
  expect(await ann.api.request('GET', path)).toMatchObject({ results });
  expect([await newsFor(ann), await newsFor(bo)]).toEqual([clock.now(), null]);
  expect(await bo.api.request('GET', path)).not.toHaveProperty('results');

  await bo.api.request('DELETE', '/api/me');
  expect(await sentBy(ann)).toMatchObject([{ results: [{ name: 'Cy' }] }]);
});

test('a second game is marked as practice, and gives way to the first when that ends', async () => {
  const { server, ann, bo, path } = await challenge();
  const first = await enter(server, bo, path, 'Bo');
  await playActions(await enter(server, bo, path, 'Bo'), spelling('WHALE', 'TIGER'));
  expect(await sentBy(ann)).toMatchObject([{ results: [{ score: 17, practice: true }] }]);
  await bo.api.request('POST', `/api/rooms/${first.code}/hint`);
  await playActions(first, ['give-up']);
  expect(await sentBy(ann)).toMatchObject([
    { results: [{ score: 0, practice: false, helped: true }] },
  ]);
});
