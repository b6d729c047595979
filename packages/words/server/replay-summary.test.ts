import { playActions } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { expect, test } from 'vitest';
import type { WordsReplay } from '../rules/index.ts';
import { summarise } from './replay-summary.ts';

test('a summary is the replay without its steps, whatever the players are called', async () => {
  const { server } = await serverForTest({ deck: 'WHALETIGER' });
  const names = ['"steps":[', '"result":{', '"deck":"X"'];
  const devices = await server.match('words', names, { tiles: 10 });
  for (const device of devices) await playActions(device, ['draw', 'end', 'give-up']);
  await devices[0]!.settle();
  const stored = (await server.services.store.replays.get(devices[0]!.room.replay!))!;

  const { steps, ...rest } = JSON.parse(stored.replay) as WordsReplay;
  expect(steps).toHaveLength(10);
  expect(summarise(stored)).toEqual({ ...rest, deck: 'WHALETIGER', publicFrom: stored.publicFrom });
});
