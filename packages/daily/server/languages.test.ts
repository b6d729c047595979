import { loadCommon } from '@tumbletile/lexicon';
import { enter, playActions, type TestGuest } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { valueOf } from '@tumbletile/words/rules';
import { expect, test } from 'vitest';
import type { ChallengeLink, Daily, DailyArchive, Puzzle } from '../rules/index.ts';
import { dailyQueries } from './daily-queries.ts';
import { finishTry } from './testing/groups.ts';
import { setPuzzle, spelling } from './testing/puzzles.ts';

const TODAY = '2030-06-15';
const get = <Body>({ api }: TestGuest, path: string) => api.request<Body>('GET', `/api/${path}`);

test('each language has its own puzzle, record and standings, and English is the default', async () => {
  const { server, clock } = await serverForTest();
  const ann = await server.guest();
  await setPuzzle(server.services.store, TODAY, ['WHALE']);
  await setPuzzle(server.services.store, TODAY, ['NIÑO', 'GATO'], 'es');
  const [score, total] = [valueOf('NIÑO', 'es'), valueOf('NIÑOGATO', 'es')];

  const { room } = await finishTry(server, ann, TODAY, ['NIÑO'], 'es');
  expect(room).toMatchObject({
    options: { language: 'es' },
    deal: { language: 'es', counts: true },
  });
  expect(await get(ann, `dailies/${TODAY}?language=es`)).toMatchObject({
    total,
    yours: { score, words: ['NIÑO'] },
    standings: { players: 1 },
    solution: { words: ['NIÑO', 'GATO'] },
  });
  expect(await get(ann, `replays/${room.replay}/review`)).toMatchObject({ best: { score: total } });
  expect(await get(ann, 'dailies?language=es')).toMatchObject({
    streak: { current: 1 },
    bestWords: { longest: [{ word: 'NIÑO', points: score }] },
  });

  const english = await get<Daily>(ann, `dailies/${TODAY}`);
  expect(english).toMatchObject({
    total: 11,
    yours: null,
    solution: null,
    standings: { players: 0 },
  });
  expect(await get(ann, `dailies/${TODAY}?language=en`)).toEqual(english);
  expect((await get<DailyArchive>(ann, 'dailies')).history).toEqual([]);
  const { deal, options } = (await enter(server, ann, `/api/dailies/${TODAY}/play`)).room;
  expect(deal).toEqual({ kind: 'daily', date: TODAY, counts: true });
  expect(options).not.toHaveProperty('language');
  await expect(get(ann, `dailies/${TODAY}?language=de`)).rejects.toMatchObject({
    code: 'bad-request',
  });

  clock.jump(24 * 3_600_000);
  const { id } = await ann.api.request<ChallengeLink>(
    'POST',
    `/api/replays/${room.replay}/challenges`,
    {},
  );
  expect(await get(ann, `challenges/${id}`)).toMatchObject({ total, options: { language: 'es' } });
  const friend = await enter(server, await server.guest(), `/api/challenges/${id}`);
  await playActions(friend, spelling('NIÑO', 'GATO'));
  expect(friend.room.result?.scores).toEqual([total]);
});

test('a puzzle in Spanish or French is made when first asked for, and everyday words clear it', async () => {
  const { server } = await serverForTest();
  const ann = await server.guest();
  for (const language of ['es', 'fr'] as const) {
    const dailies = dailyQueries(server.services.store, language);
    await get(ann, `dailies?language=${language}`);
    expect(await dailies.dates('2031', 9)).toEqual([]);

    const device = await enter(server, ann, `/api/dailies/${TODAY}/play?language=${language}`);
    const { deck, words, actions } = JSON.parse((await dailies.puzzle(TODAY))!) as Puzzle;
    const everyday = loadCommon(language);
    expect(words.filter((word) => !everyday.has(word))).toEqual([]);
    await playActions(device, actions);
    expect([deck.length, device.room.result?.scores]).toEqual([30, [valueOf(deck, language)]]);
  }
});
