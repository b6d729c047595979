import { snakes } from '@tumbletile/snakes/rules';
import { createApi } from '@tumbletile/client';
import { describe, expect, test } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';
import { allCaughtUp, type Device, type TestServer } from '../testing/index.ts';

const apiOf = (server: TestServer, { token }: Device) => createApi(server.url, token);

async function finishedRace(server: TestServer, names: string[]) {
  const devices = await server.match('words', names);
  for (const device of devices) await device.must(device.moveCommand({ type: 'give-up' }));
  await allCaughtUp(devices);
  return devices;
}

describe('a guest’s list of games', () => {
  test('has a finished room under recent for as long as they keep their seat', async () => {
    const { server } = await serverForTest();
    const [ann, bob] = await finishedRace(server, ['Ann', 'Bob']);
    const { code } = ann!;
    expect(await apiOf(server, bob!).me()).toMatchObject({
      rooms: [],
      recent: [{ code, phase: 'finished', yourTurn: false, people: 1 }],
    });
    await ann!.must({ type: 'rematch' });
    expect((await apiOf(server, bob!).me()).recent).toMatchObject([{ yourTurn: true }]);
    expect((await apiOf(server, ann!).me()).recent).toMatchObject([{ yourTurn: false }]);
    await bob!.must({ type: 'leave' });
    expect(await apiOf(server, bob!).me()).toMatchObject({ rooms: [], recent: [] });
  });

  test('has it under rooms again once the rematch begins', async () => {
    const { server } = await serverForTest();
    const devices = await finishedRace(server, ['Ann', 'Bob']);
    for (const device of devices) await device.must({ type: 'rematch' });
    expect(await apiOf(server, devices[1]!).me()).toMatchObject({
      rooms: [{ phase: 'playing' }],
      recent: [],
    });
  });

  test.each([
    { what: 'a lobby where they were alone', commands: [] },
    { what: 'a game against a bot', commands: [{ type: 'add-bot' }, { type: 'start' }] },
  ])('loses $what when they leave it', async ({ commands }) => {
    const { server } = await serverForTest();
    const [ann] = await server.lobby('snakes', ['Ann']);
    for (const command of commands) await ann!.must(command);
    expect((await apiOf(server, ann!).me()).rooms).toHaveLength(1);
    await ann!.must({ type: 'leave' });
    expect(await apiOf(server, ann!).me()).toMatchObject({ rooms: [], recent: [] });
  });
});

test('a guest who is deleted after a match does not hold up the rematch', async () => {
  const { server } = await serverForTest();
  const [ann, bob, cy] = await finishedRace(server, ['Ann', 'Bob', 'Cy']);
  for (const device of [ann, bob]) await device!.must({ type: 'rematch' });
  await apiOf(server, cy!).request('DELETE', '/api/me');
  await ann!.until(({ room }) => room.match === 2);
  expect(ann!.room.seats.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
});

test('talk names the player, whose id outlasts a change of seat', async () => {
  const { server } = await serverForTest();
  const [ann, bob, cy] = await server.lobby('snakes', ['Ann', 'Bob', 'Cy']);
  const watcher = await server.connect(ann!.code);
  await cy!.must({ type: 'chat', text: 'before' });
  await bob!.must({ type: 'leave' });
  await cy!.must({ type: 'chat', text: 'after' });
  await watcher.must({ type: 'emote', emote: 'wave' });
  await ann!.until(({ talk }) => talk.length === 3);
  expect(ann!.talk).toMatchObject([
    { seat: 2, player: 2 },
    { seat: 1, player: 2 },
    { seat: null, player: null },
  ]);
});

test('a guest who is put out loses every connection, a screen’s too, and is refused', async () => {
  const { server } = await serverForTest();
  const [ann, bob] = await server.lobby('snakes', ['Ann', 'Bob']);
  const { code, token } = bob!;
  const asScreen = { query: { screen: '1' } };
  const screen = await server.connect(code, token, asScreen);
  await ann!.must({ type: 'put-out', player: 1 });
  for (const device of [bob!, screen]) await device.until(({ socket }) => socket.disconnected);
  for (const options of [{}, asScreen]) {
    await expect(server.connect(code, token, options)).rejects.toMatchObject({
      data: { code: 'forbidden' },
    });
  }
  await ann!.settle();
  expect(ann!.presence.watchers).toEqual([]);
});

test.each([
  { missing: 'game', games: [{ ...snakes, id: 'other' }], says: 'needs "snakes"' },
  {
    missing: 'version of the rules',
    games: [
      { ...snakes, version: snakes.version + 1 },
      { ...snakes, id: 'other' },
    ],
    says: `version ${snakes.version} of the rules`,
  },
])('a room of an unknown $missing says so, and harms nothing else', async ({ games, says }) => {
  const { server: before } = await serverForTest();
  const [ann] = await before.match('snakes', ['Ann', 'Bob']);
  const { code, token } = ann!;
  const { server } = await serverForTest({ store: before.services.store, features: [{ games }] });
  const api = apiOf(server, ann!);
  const refusal = { code: 'unknown-rules', message: expect.stringContaining(says) };

  const answer = await fetch(`${server.url}/api/rooms/${code}`);
  expect([answer.status, await answer.json()]).toMatchObject([409, refusal]);
  await expect(server.connect(code, token)).rejects.toMatchObject({ data: refusal });
  const other = await api.createRoom('other');
  expect((await api.me()).rooms).toMatchObject([{ code: other.code }]);
  await ann!.must(ann!.moveCommand({ type: 'roll' }));
  await api.request('DELETE', '/api/me');
});
