import { createApi } from '@tumbletile/client';
import { filesHolding, scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { allCaughtUp, type Device, type TestServer } from '../testing/index.ts';
import { serverForTest } from '../testing/server-for-test.ts';

async function leisurelyLobby(server: TestServer, options?: object): Promise<[Device, Device]> {
  const [ana, ben] = (await server.lobby('snakes', ['Ana', 'Ben'], options)) as [Device, Device];
  await ana.must({ type: 'settings', leisurely: true });
  await allCaughtUp([ana, ben]);
  return [ana, ben];
}

/** A message follows any that were stored, so once it has come, they all have. */
async function heardOnArriving(server: TestServer, code: string, token?: string) {
  const device = await server.connect(code, token);
  await device.must({ type: 'chat', text: 'Here' });
  return device.talk.slice(0, -1);
}

test('messages outlast the server, wait for players alone, and go with their guest', async () => {
  const data = scratchFolder();
  const first = await serverForTest({ data });
  const [ana, ben] = await leisurelyLobby(first.server);
  await ana.must({ type: 'chat', text: 'Good night, Ben' });
  await ana.must({ type: 'emote', emote: 'wave' });
  await first.server.close();

  const { server } = await serverForTest({ data });
  expect(await heardOnArriving(server, ana.code, ben.token)).toEqual([
    { ...ana.talk[0], text: 'Good night, Ben', name: 'Ana', earlier: true },
  ]);
  expect(await heardOnArriving(server, ana.code)).toEqual([]);

  expect(filesHolding(data, 'Good night')).not.toEqual([]);
  await createApi(server.url, ana.token).request('DELETE', '/api/me');
  expect(filesHolding(data, 'Good night')).toEqual([]);
  expect(await heardOnArriving(server, ana.code, ben.token)).toMatchObject([
    { text: 'Here', name: 'Ben', seat: 0 },
    { text: 'Here', unnamed: true, seat: null },
  ]);
});

test('a newcomer is given the messages on sitting down, once', async () => {
  const { server } = await serverForTest();
  const [ana] = await leisurelyLobby(server);
  await ana.must({ type: 'chat', text: 'Welcome, Cy' });
  const cy = await server.connect(ana.code);
  await cy.must({ type: 'sit', name: 'Cy' });
  await ana.must({ type: 'add-bot' });
  await cy.must({ type: 'chat', text: 'Thanks' });
  expect(cy.talk).toMatchObject([{ text: 'Welcome, Cy', earlier: true }, { text: 'Thanks' }]);
  await ana.settle();
  expect(ana.talk).toHaveLength(2);
});

test('another room’s chat is not stored, and a message that cannot be stored is not said', async () => {
  const { server } = await serverForTest();
  const { store } = server.services;
  const [quick] = (await server.lobby('snakes', ['Cy'])) as [Device];
  await quick.must({ type: 'chat', text: 'Hello' });
  expect(await store.chat.read(quick.code)).toEqual([]);

  const [ana] = await leisurelyLobby(server);
  await store.close();
  expect(await ana.send({ type: 'chat', text: 'Hello' })).toMatchObject({ code: 'unavailable' });
  expect(ana.talk).toEqual([]);
});

test('a turn has no clock, whatever the house rules', async () => {
  const { server } = await serverForTest();
  const [ana] = await leisurelyLobby(server, { turnSeconds: 30 });
  await ana.must({ type: 'start' });
  expect(ana.room.clock).toBeNull();
  await ana.must({ type: 'settings', leisurely: false });
  expect(ana.room).toMatchObject({ clock: { msLeft: 30_000 }, graceMs: 0 });
});

test('it stays among a guest’s games behind any number of newer ones, and waits on its host', async () => {
  const { server, clock } = await serverForTest();
  const [ana] = await leisurelyLobby(server);
  const api = createApi(server.url, ana.token);
  clock.advance(1000);
  for (let newer = 0; newer < 13; newer++) await api.createRoom('words');
  const { rooms } = await api.me();
  expect(rooms).toHaveLength(13);
  expect(rooms.at(-1)).toMatchObject({ code: ana.code, yourTurn: true });
});

test('a host may name a bot, as one who plays in another language does', async () => {
  const { server } = await serverForTest();
  const host = await server.host('snakes');
  for (const name of ['चिंटू', undefined]) await host.must({ type: 'add-bot', name });
  expect(host.room.seats.map(({ name }) => name)).toEqual(['चिंटू', 'Pip']);
});
