import { createApi } from '@tumbletile/client';
import { throwDice } from '@tumbletile/server/testing';
import { filesHolding, scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import type { MatchDays, Overview, RoomPage } from '../rules/index.ts';
import { adminServer } from './testing/admin-server.ts';

const HOUR = 60 * 60 * 1000;

test('rooms come in pages, the last used first, and are found by code, link or name', async () => {
  const { server, clock, admin } = await adminServer();
  const [ada] = await server.lobby('snakes', ['Ada', 'Élodie']);
  const { api } = await server.guest();
  const codes = [ada!.code];
  for (let made = 0; made < 55; made++) {
    clock.jump(1);
    codes.unshift((await api.createRoom('words')).code);
  }
  const found = async (query: string): Promise<string[]> =>
    (await admin<RoomPage>('GET', `rooms?${query}`)).rooms.map(({ code }) => code);

  const { next } = await admin<RoomPage>('GET', 'rooms');
  expect(await found('')).toEqual(codes.slice(0, 50));
  expect(await found(`after=${next}`)).toEqual(codes.slice(50));
  for (const query of ['occupied=true', 'search=élod', `search=${server.url}/r/${ada!.code}`])
    expect(await found(query), query).toEqual([ada!.code]);
  expect(await found('search=nobody')).toEqual([]);
  await expect(found('after=%00')).rejects.toMatchObject({ code: 'bad-request' });
});

test('nothing that the admin can read holds a live match’s secret or tiles', async () => {
  const deck = 'QUICKJABZX';
  const { server, admin } = await adminServer({ deck });
  const [ada] = await server.match('words', ['Ada', 'Ben'], { tiles: 10 });
  const { table } = server.services.rooms.awake.get(ada!.code)!.room;
  const read = JSON.stringify([await admin('GET', 'rooms'), await admin('GET', 'overview')]);
  expect(read).toContain('Ada');
  for (const secret of [table.secret.value, deck, ada!.token]) expect(read).not.toContain(secret);
});

test('closing a room sends everyone out, leaves no name in the files, and is logged', async () => {
  const data = scratchFolder();
  const { server, admin, lines } = await adminServer({ data });
  const devices = await server.match('snakes', ['Rudename', 'Ben']);
  await throwDice(devices);
  const { code, room, socket } = devices[0]!;

  await admin('DELETE', `rooms/${code.toLowerCase()}`);
  await devices[0]!.until(() => !socket.connected);
  const visitor = createApi(server.url);
  await expect(visitor.room(code)).rejects.toMatchObject({ code: 'room-not-found' });
  await expect(visitor.request('GET', `/api/replays/${room.replay}`)).rejects.toThrow('no replay');
  expect(filesHolding(data, 'Rudename')).toEqual([]);
  expect(lines.at(-1)).toMatchObject({ msg: 'The admin closed a room.', room: code });
  await expect(admin('DELETE', `rooms/${code}`)).rejects.toMatchObject({ code: 'room-not-found' });
});

test('a guest is deleted by the id that its seat shows', async () => {
  const { server, admin, lines } = await adminServer();
  const [ada, ben] = await server.lobby('snakes', ['Ada', 'Ben']);
  const { guest } = (await admin<RoomPage>('GET', 'rooms')).rooms[0]!.players[1]!;
  await admin('DELETE', `guests/${guest}`);
  await ada!.until(({ room }) => room.seats.length === 1);
  await expect(createApi(server.url, ben!.token).me()).rejects.toMatchObject({
    code: 'unauthorized',
  });
  expect(lines.at(-1)).toMatchObject({ msg: 'The admin deleted a guest.', guest });
  await expect(admin('DELETE', `guests/${guest}`)).rejects.toMatchObject({ code: 'not-found' });
});

test('matches count on the admin’s own days', async () => {
  const { server, clock, admin } = await adminServer();
  await throwDice(await server.match('snakes', ['Ada', 'Ben']));
  clock.jump(13 * HOUR);
  const lastTwo = async (query: string): Promise<unknown> =>
    (await admin<MatchDays>('GET', `matches${query}`)).days.slice(-2);
  expect(await lastTwo('')).toEqual([
    { date: '2030-06-15', matches: 1 },
    { date: '2030-06-16', matches: 0 },
  ]);
  expect(await lastTwo('?utcOffset=-120')).toEqual([
    { date: '2030-06-14', matches: 0 },
    { date: '2030-06-15', matches: 1 },
  ]);
});

test('recent errors are their sentences alone, and the log still has them whole', async () => {
  const { server, admin, lines } = await adminServer();
  const fail = (): void =>
    server.services.logger.error({ err: new Error('A detail') }, 'It failed.');
  server.services.logger.warn('It is slow.');
  fail();
  fail();
  const { problems } = await admin<Overview>('GET', 'overview');
  expect(problems).toMatchObject([
    { level: 'error', message: 'It failed.', count: 2 },
    { level: 'warn', message: 'It is slow.', count: 1 },
  ]);
  expect(JSON.stringify(problems)).not.toContain('A detail');
  expect(lines.at(-1)).toMatchObject({ level: 50, err: { message: 'A detail' } });
});
