import { playActions } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { expect, test } from 'vitest';
import type { StartedRoom } from '../rules/index.ts';
import { setPuzzle } from './testing/puzzles.ts';

const TODAY = '2030-06-15';

test('while a daily is on, its turning points and practice are for their player alone', async () => {
  const { server } = await serverForTest();
  await setPuzzle(server.services.store, TODAY, ['WHALE', 'TIGER']);
  const [ann, stranger] = [await server.guest(), await server.guest()];
  const { code } = await ann.api.request<StartedRoom>('POST', `/api/dailies/${TODAY}/play`, {
    name: 'Ann',
  });
  const device = await server.connect(code, ann.token);
  await playActions(device, ['give-up']);

  for (const [part, answer] of Object.entries({
    'review?seat=0': { turningPoints: [{ move: 0, lost: 17 }] },
    'verdict?word=CAT': { verdict: 'scores' },
  })) {
    const path = `/api/replays/${device.room.replay}/${part}`;
    expect(await ann.api.request('GET', path)).toMatchObject(answer);
    await expect(stranger.api.request('GET', path)).rejects.toMatchObject({ code: 'forbidden' });
  }
});
