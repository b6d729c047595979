import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { expect, test } from 'vitest';
import type { DailyArchive } from '../rules/index.ts';
import { dailyTables } from './tables.ts';
import { finishTry } from './testing/groups.ts';
import { setPuzzle } from './testing/puzzles.ts';

const DAY = 24 * 3_600_000;
const [TODAY, TOMORROW] = ['2030-06-15', '2030-06-16'];

test.each([
  { when: 'by this release', forget: false },
  { when: 'before words were kept', forget: true },
])('the best words of tries finished $when outlive their replays', async ({ forget }) => {
  const { server, clock } = await serverForTest();
  const { store } = server.services;
  const ann = await server.guest();
  await setPuzzle(store, TODAY, ['CAT', 'QUIZ', 'LANTERN', 'WHISPERING']);
  await setPuzzle(store, TOMORROW, ['QUIZ', 'WHALE', 'TREES']);
  const first = await finishTry(server, ann, TODAY, ['CAT', 'QUIZ', 'LANTERN']);
  await finishTry(server, ann, TODAY, ['CAT', 'QUIZ', 'LANTERN', 'WHISPERING']);
  await finishTry(server, ann, TOMORROW, ['QUIZ', 'WHALE', 'TREES']);
  if (forget) await store.queries(dailyTables).updateTable('tries').set({ words: null }).execute();

  const lantern = { word: 'LANTERN', points: 7, date: TODAY };
  const whale = { word: 'WHALE', points: 11, date: TOMORROW };
  const best = {
    longest: [lantern, whale, { word: 'TREES', points: 5, date: TOMORROW }],
    highest: [{ word: 'QUIZ', points: 22, date: TODAY }, whale, lantern],
  };
  const record = async () => (await ann.api.request<DailyArchive>('GET', '/api/dailies')).bestWords;
  expect(await record()).toEqual(best);

  server.closeDevices();
  await store.sweep(clock.now() + 366 * DAY);
  expect(await store.replays.ids(first.code)).toEqual([]);
  expect(await record()).toEqual(best);
});
