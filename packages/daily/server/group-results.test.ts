import { enter, playActions } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { expect, test } from 'vitest';
import { addDays } from '../rules/index.ts';
import { finishTry, found, join, read } from './testing/groups.ts';
import { setPuzzle, spelling } from './testing/puzzles.ts';

const HOUR = 3_600_000;
// The clock starts at noon UTC on the Saturday, when Sunday has begun in Auckland.
const [FRIDAY, SATURDAY, SUNDAY, MONDAY] = ['2030-06-14', '2030-06-15', '2030-06-16', '2030-06-17'];
/** Worth 11, 6 and 7. */
const WORDS = ['WHALE', 'TIGER', 'MOUSE'];

async function family() {
  const { server, clock } = await serverForTest();
  for (let days = 0; days < 7; days++)
    await setPuzzle(server.services.store, addDays(FRIDAY, days), WORDS);
  const [ann, bo, cy] = [await server.guest(), await server.guest(), await server.guest()];
  const link = await found(ann, 'Ann');
  await join(bo, link, 'Bo');
  await join(cy, link, 'Cy');
  return { server, clock, ann, bo, cy, link };
}

test('a score shows when its try is over, and words when the reader’s is too', async () => {
  const { server, ann, bo, cy, link } = await family();
  await finishTry(server, bo, SATURDAY, WORDS);
  await playActions(
    await enter(server, cy, `/api/dailies/${SATURDAY}/play`),
    spelling('WHALE', 'TIGER'),
  );
  const own = await enter(server, ann, `/api/dailies/${SATURDAY}/play`);
  await playActions(own, spelling('WHALE'));
  expect((await read(ann, link, SATURDAY)).members).toMatchObject([
    { name: 'Bo', score: 24, words: null, unique: null, week: 24, playing: false },
    { name: 'Ann', score: null, words: null, week: 0, playing: true, you: true },
    { name: 'Cy', score: null, words: null, week: 0, playing: true },
  ]);

  await playActions(own, ['give-up']);
  await finishTry(server, ann, SATURDAY, WORDS);
  expect((await read(ann, link, SATURDAY)).members).toMatchObject([
    { name: 'Bo', score: 24, words: WORDS, unique: ['TIGER', 'MOUSE'] },
    { name: 'Ann', score: 11, words: ['WHALE'], unique: [], week: 11 },
    { name: 'Cy', score: null, words: null, unique: null },
  ]);
  const finished = [
    { name: 'Bo', score: 24, you: false },
    { name: 'Ann', score: 11, you: true },
  ];
  expect(await ann.api.request('GET', `/api/groups?date=${SATURDAY}`)).toEqual({
    groups: [{ id: link.id, title: 'The Okafors', language: 'en', size: 3, finished }],
  });
});

test('no other date, language, room, replay, review or challenge gives a word early', async () => {
  const { server, clock, ann, bo, link } = await family();
  await setPuzzle(server.services.store, SUNDAY, ['GATO'], 'es');
  const { code, room } = await finishTry(server, bo, SUNDAY, WORDS);
  await finishTry(server, ann, SATURDAY, []);
  await finishTry(server, ann, SUNDAY, [], 'es');

  const replay = `/api/replays/${room.replay}`;
  for (const path of [
    replay,
    `${replay}/review?seat=0`,
    `${replay}/verdict?word=CAT`,
    `/api/rooms/${code}`,
    `/api/rooms/${code}/replay`,
  ])
    await expect(ann.api.request('GET', path), path).rejects.toHaveProperty(
      'code',
      expect.stringMatching(/forbidden|room-not-found/),
    );
  await expect(server.connect(code, ann.token)).rejects.toThrow('no room with that code');
  for (const { api } of [ann, bo])
    await expect(api.request('POST', `${replay}/challenges`, {})).rejects.toMatchObject({
      code: 'forbidden',
    });

  // A replay is public once its day has ended everywhere, so nothing may lead to it even then.
  for (const hours of [0, 48]) {
    clock.advance(hours * HOUR);
    const paths = [
      `groups/${link.id}?date=${SUNDAY}`,
      `groups?date=${SUNDAY}`,
      `dailies/${SUNDAY}`,
    ];
    const answers = await Promise.all(paths.map((path) => ann.api.request('GET', `/api/${path}`)));
    expect(JSON.stringify(answers)).toContain('"score":24');
    expect(JSON.stringify(answers)).not.toMatch(
      new RegExp([...WORDS, code, room.replay].join('|')),
    );
  }
});

test('a week is totalled by the puzzles’ dates, and its winner is settled when it has ended', async () => {
  const { server, clock, ann, bo, cy, link } = await family();
  await finishTry(server, ann, SATURDAY, ['WHALE']);
  await finishTry(server, ann, SUNDAY, ['WHALE', 'TIGER']);
  await finishTry(server, bo, SATURDAY, ['WHALE', 'TIGER']);
  await finishTry(server, cy, FRIDAY, WORDS);
  const weekOn = async (date: string) =>
    Object.fromEntries((await read(bo, link, date)).members.map(({ name, week }) => [name, week]));
  expect(await weekOn(SATURDAY)).toEqual({ Ann: 11, Bo: 17, Cy: 0 });
  expect(await weekOn(SUNDAY)).toEqual({ Ann: 28, Bo: 17, Cy: 0 });
  expect((await read(bo, link, FRIDAY)).members[0]).toMatchObject({ score: 24, late: true });

  clock.advance(47 * HOUR);
  await finishTry(server, ann, MONDAY, ['WHALE']);
  expect(await weekOn(MONDAY)).toEqual({ Ann: 11, Bo: 0, Cy: 0 });
  const week = { monday: '2030-06-10', points: 28 };
  expect((await read(bo, link, MONDAY)).weeks).toEqual([
    { ...week, winners: ['Ann'], ended: false },
  ]);
  await finishTry(server, bo, SUNDAY, ['WHALE']);
  clock.advance(HOUR);
  expect((await read(bo, link, MONDAY)).weeks).toEqual([
    { ...week, winners: ['Ann', 'Bo'], ended: true },
  ]);
});

test('a newcomer brings this week’s points, and wins no earlier week', async () => {
  const { server, clock, ann, link } = await family();
  const di = await server.guest();
  await finishTry(server, ann, SATURDAY, ['WHALE']);
  await finishTry(server, di, SATURDAY, WORDS);
  clock.advance(48 * HOUR);
  await finishTry(server, di, MONDAY, WORDS);
  await join(di, link, 'Di');
  const { date, members, weeks } = await read(ann, link);
  expect([date, members[0], weeks]).toMatchObject([
    MONDAY,
    { name: 'Di', week: 24 },
    [{ winners: ['Ann'] }],
  ]);
});

test('a group follows the daily of its own language', async () => {
  const { server, ann } = await family();
  await setPuzzle(server.services.store, SATURDAY, ['GATO'], 'es');
  const link = await found(ann, 'Ana', { language: 'es' });
  await finishTry(server, ann, SATURDAY, WORDS);
  expect((await read(ann, link)).members).toMatchObject([{ score: null }]);
  await finishTry(server, ann, SATURDAY, ['GATO'], 'es');
  expect(await read(ann, link)).toMatchObject({ language: 'es', members: [{ words: ['GATO'] }] });
});
