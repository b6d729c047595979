import { allCaughtUp, spellWords, startTestServer } from '@tumbletile/server/testing';
import { afterAll, expect, test } from 'vitest';
import { missedWords } from '../rules/index.ts';
import { openClass } from './testing/open-class.ts';

const server = await startTestServer();
afterAll(() => server.close());

test('a pupil who is removed during a round is gone from the results, the CSV and the counts', async () => {
  const { teacher, tell, results, csv } = await openClass(server, ['Ana', 'Poopy']);
  await tell('start');
  await tell('stop');
  await tell('start');
  await teacher.must({ type: 'remove', player: 1 });
  await tell('stop');
  const { pupils, rounds } = await results();
  expect(pupils).toEqual([{ player: 0, name: 'Ana' }]);
  expect(missedWords(rounds).map(({ dealt }) => dealt)).toEqual([1, 1, 1, 1]);
  expect((await csv()).match(/^"\w*",\d/gm)).toEqual(['"Ana",1', '"Ana",2']);
});

test.each([{ left: false }, { left: true }])(
  'so is one removed with `forget` between rounds (had left: $left)',
  async ({ left }) => {
    const { teacher, pupils, tell, results } = await openClass(server, ['Ana', 'Poopy']);
    await tell('start');
    await tell('stop');
    if (left) await pupils[1]!.must({ type: 'leave' });
    await teacher.must({ type: 'remove', player: 1, forget: true });
    expect(await results()).toMatchObject({
      pupils: [{ name: 'Ana' }],
      rounds: [{ pupils: [{ player: 0 }] }],
    });
  },
);

test('a removed pupil who joins again is in the results under the new name', async () => {
  const { teacher, pupils, tell, results } = await openClass(server, ['Ana', 'Poopy']);
  await tell('start');
  await teacher.must({ type: 'remove', player: 1 });
  await tell('stop');
  await pupils[1]!.must({ type: 'sit', name: 'Ben' });
  expect((await results()).pupils.map(({ name }) => name)).toEqual(['Ana', 'Ben']);
});

test('two rows of one pupil merge into one, with the better board of each round', async () => {
  const { teacher, pupils, join, tell, results, csv } = await openClass(server, ['Ana', 'Ben']);
  await tell('start');
  await spellWords(pupils[0]!, ['WHALE', 'ZORBLE']);
  await tell('stop');
  const second = await join('Ana');
  await tell('start');
  await spellWords(second, ['OTTER', 'QUIXY']);
  await tell('stop');
  expect((await results()).pupils.map(({ name }) => name)).toEqual(['Ana', 'Ana 2', 'Ben']);

  pupils.shift()!.close();
  await teacher.until(({ presence }) => presence.away.includes(0));
  await teacher.must({ type: 'merge', player: 2, into: 0 });
  const rows = ['"Ana",1,28', '"Ana",2,29', '"Ben",1,0', '"Ben",2,0'];
  expect((await csv()).match(/^".*?",\d,\d+/gm)).toEqual(rows);
  expect((await results()).pupils).toEqual([
    { player: 2, name: 'Ana' },
    { player: 1, name: 'Ben' },
  ]);

  await second.must({ type: 'leave' });
  await tell('start');
  expect((await csv()).match(/^".*?",\d,\d+/gm)).toEqual(rows);
  await teacher.must({ type: 'remove', player: (await results()).pupils[0]!.player, forget: true });
  expect((await results()).pupils).toEqual([{ player: 1, name: 'Ben' }]);
});

test('a pupil who sits and leaves 79 times has one row, and keeps no latecomer out', async () => {
  const { pupils, join, tell, results } = await openClass(server, ['Ana', 'Ben']);
  await tell('start');
  for (let time = 0; time < 79; time++) {
    await pupils[1]!.must({ type: 'leave' });
    await pupils[1]!.must({ type: 'sit', name: 'Ben' });
  }
  await join('Cy');
  await tell('stop');
  expect((await results()).pupils.map(({ name }) => name)).toEqual(['Ana', 'Ben', 'Cy']);
});

test('only the teacher starts a round, even while away', async () => {
  const { teacher, pupils, tell } = await openClass(server, ['Ana']);
  await tell('start');
  await tell('stop');
  teacher.close();
  for (const type of ['rematch', 'start'] as const)
    expect(await pupils[0]!.send({ type })).toMatchObject({ code: 'not-host' });
  expect(pupils[0]!.room).toMatchObject({ phase: 'finished', match: 1 });
});

test('a teacher can give a name that a pupil may not take', async () => {
  const { teacher, pupils, tell, results } = await openClass(server, ['Ana']);
  const visitor = await server.connect(teacher.code);
  expect(await visitor.send({ type: 'sit', name: 'Shithead' })).toMatchObject({ ok: false });
  await teacher.must({ type: 'rename', player: 0, name: 'Shithead' });
  await allCaughtUp([teacher, ...pupils]);
  await tell('start');
  await tell('stop');
  expect((await results()).pupils).toEqual([{ player: 0, name: 'Shithead' }]);
});

test('whoever sits next at the device that was merged away is a pupil of their own', async () => {
  const { teacher, pupils, tell, results } = await openClass(server, ['Ana', 'Ana']);
  await teacher.must({ type: 'merge', player: 1, into: 0 });
  await pupils[1]!.must({ type: 'sit', name: 'Ben' });
  await tell('start');
  await tell('stop');
  expect((await results()).pupils.map(({ name }) => name)).toEqual(['Ana', 'Ben']);
});
