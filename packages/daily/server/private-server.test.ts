import { enter, playActions, type TestGuest } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { expect, test } from 'vitest';
import type { ChallengeLink, Daily } from '../rules/index.ts';
import { finishTry, found, join, read } from './testing/groups.ts';
import { setPuzzle, spelling } from './testing/puzzles.ts';

const [YESTERDAY, TODAY] = ['2030-06-14', '2030-06-15'];
const REFUSED = { code: 'passphrase-needed' };
const passphrase = 'open sesame, please';

const daily = ({ api }: TestGuest, query = '') =>
  api.request<Daily>('GET', `/api/dailies/${TODAY}${query}`);

async function privateServer() {
  const { server } = await serverForTest({ passphrase });
  for (const date of [YESTERDAY, TODAY])
    await setPuzzle(server.services.store, date, ['WHALE', 'TIGER']);
  const [ann, bo] = [await server.guest(), await server.guest()];
  await ann.api.request('POST', '/api/me/passphrase', { passphrase });
  await finishTry(server, ann, TODAY, ['WHALE']);
  return { server, ann, bo };
}

test('a group’s link opens that group’s daily, with no stranger’s name, and nothing else', async () => {
  const { server, ann, bo } = await privateServer();
  const link = await found(ann, 'Ann');
  await expect(daily(bo)).rejects.toMatchObject(REFUSED);
  await expect(finishTry(server, bo, TODAY, [])).rejects.toMatchObject(REFUSED);
  expect(JSON.stringify(await bo.api.request('GET', '/api/dailies'))).not.toContain('Ann');

  await join(bo, link, 'Bo');
  await finishTry(server, bo, TODAY, ['WHALE', 'TIGER']);
  expect((await read(bo, link)).members).toMatchObject([{ score: 17 }, { words: ['WHALE'] }]);
  expect((await daily(bo)).standings).toMatchObject({ place: 1, best: [] });
  expect((await daily(ann)).standings.best).toHaveLength(2);
  await expect(daily(bo, '?language=es')).rejects.toMatchObject(REFUSED);
  await expect(found(bo, 'Bo')).rejects.toMatchObject(REFUSED);

  await bo.api.request('DELETE', `/api/groups/${link.id}/members/me`);
  await expect(daily(bo)).rejects.toMatchObject(REFUSED);
});

test('a challenge’s link opens that challenge, and no daily', async () => {
  const { server, ann, bo } = await privateServer();
  const { room } = await finishTry(server, ann, YESTERDAY, ['WHALE']);
  const { id } = await ann.api.request<ChallengeLink>(
    'POST',
    `/api/replays/${room.replay}/challenges`,
    {},
  );
  const path = `/api/challenges/${id}`;
  await playActions(await enter(server, bo, path, 'Bo'), spelling('WHALE', 'TIGER'));
  expect(await ann.api.request('GET', path)).toMatchObject({
    results: [{ name: 'Bo', score: 17 }],
  });
  await expect(daily(bo)).rejects.toMatchObject(REFUSED);
});
