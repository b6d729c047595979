import { createApi } from '@tumbletile/client';
import type { Guest, Transfer } from '@tumbletile/protocol';
import { filesHolding, scratchFolder } from '@tumbletile/store/testing';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';
import { throwDice } from '../testing/index.ts';

const DAY = 86_400_000;

describe('a guest', () => {
  test('finds its unfinished games, and only those', async () => {
    const { server } = await serverForTest();
    const players = await server.match('snakes', ['Ann', 'Bob']);
    const api = createApi(server.url, players[0]!.token);
    expect((await api.me()).rooms).toMatchObject([
      { code: players[0]!.code, phase: 'playing', names: ['Ann', 'Bob'], yourTurn: true },
    ]);
    await throwDice(players);
    expect((await api.me()).rooms).toEqual([]);
  });

  test('is carried to another device by a key that works once, for five minutes', async () => {
    const { server, clock } = await serverForTest();
    const { api, id } = await server.guest();
    const offer = () => api.request<Transfer>('POST', '/api/me/transfers');
    const claim = ({ key }: Transfer) =>
      createApi(server.url).request<Guest>('POST', '/api/transfers/claim', { key });
    const transfer = await offer();
    expect(await createApi(server.url, (await claim(transfer)).token).me()).toMatchObject({ id });
    await expect(claim(transfer)).rejects.toMatchObject({ code: 'not-found' });
    const late = await offer();
    clock.advance(300_001);
    await expect(claim(late)).rejects.toMatchObject({ code: 'not-found' });
  });

  test('can delete itself, which frees its seats and ends its connections', async () => {
    const { server } = await serverForTest();
    const [ann, bob] = await server.lobby('snakes', ['Ann', 'Bob']);
    const api = createApi(server.url, ann!.token);
    await api.request('DELETE', '/api/me');
    await ann!.until(({ socket }) => socket.disconnected);
    await bob!.until(({ room }) => room.seats.length === 1 && room.you.host);
    await expect(api.me()).rejects.toMatchObject({ code: 'unauthorized' });
  });

  test('has its token in neither the store nor the log', async () => {
    const data = scratchFolder();
    const lines: string[] = [];
    const { server } = await serverForTest({
      data,
      logger: pino({ level: 'trace' }, { write: (line) => lines.push(line) }),
    });
    const [ann] = await server.lobby('snakes', ['Annabel']);
    expect(filesHolding(data, 'Annabel')).not.toEqual([]);
    expect(filesHolding(data, ann!.token)).toEqual([]);
    expect(lines.join('')).not.toContain(ann!.token);
  });

  test('outlasts its abandoned rooms, whose replays last a year', async () => {
    const { server, clock } = await serverForTest();
    const [ann] = await server.match('words', ['Ann']);
    await ann!.move({ type: 'give-up' });
    server.closeDevices();
    const { store } = server.services;
    const found = async (lookup: Promise<unknown>) => (
      clock.advance(600_000),
      (await lookup) !== null
    );

    await expect.poll(() => server.services.rooms.awake.get(ann!.code)?.connections.size).toBe(0);
    clock.advance(31 * DAY);
    await expect.poll(() => found(store.rooms.read(ann!.code))).toBe(false);
    expect(await found(store.replays.get(ann!.room.replay!))).toBe(true);
    clock.advance(335 * DAY);
    await expect.poll(() => found(store.replays.get(ann!.room.replay!))).toBe(false);
    expect((await createApi(server.url, ann!.token).me()).rooms).toEqual([]);
  });
});

test('a token counts in either header, and beside a proxy’s password', async () => {
  const { server } = await serverForTest();
  const { token } = await server.guest();
  const cases: Record<string, string>[] = [
    { authorization: `Bearer ${token}` },
    { 'X-Tumbletile-Token': token },
    { 'X-Tumbletile-Token': token, authorization: `Basic ${btoa('family:secret')}` },
    { 'X-Tumbletile-Token': 'unknown' },
  ];
  const responses = await Promise.all(
    cases.map((headers) => fetch(`${server.url}/api/me`, { headers })),
  );
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 401]);
});
