import { createApi } from '@tumbletile/client';
import type { Item, MatchDays, Overview, RoomPage } from '@tumbletile/admin/rules';
import type { DailyArchive, StartedRoom } from '@tumbletile/daily/rules';
import { throwDice } from '@tumbletile/server/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clientsAt } from './clients.ts';
import { startStack, type Stack } from './stack/stack.ts';

const TOKEN = '9f2c41d7e0b35a68c1d4';

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({ flags: ['--admin-token', TOKEN, '--passphrase', 'blue moon'] });
});
afterAll(() => stack.close());

test('the admin on one node sees, tells and moderates those who play on the other', async () => {
  const [near, far] = stack.nodes;
  const admin = <Body>(method: string, path: string, body?: unknown): Promise<Body> =>
    createApi(near.url, TOKEN).request(method, `/api/admin/${path}`, body);
  const clients = clientsAt(far);
  const { api, token } = await clients.guest();
  await createApi(near.url, token).request('POST', '/api/me/passphrase', {
    passphrase: 'blue moon',
  });
  const { code } = await api.createRoom('snakes');
  const [ann, bob] = [await clients.connect(code, token), await clients.connect(code)];
  await ann.must({ type: 'sit', name: 'Ann' });
  await bob.must({ type: 'sit', name: 'Bob' });
  await ann.must({ type: 'start' });
  await bob.settle();
  await throwDice([ann, bob]);

  await expect
    .poll(() => admin<Overview>('GET', 'overview'))
    .toMatchObject({ people: 2, rooms: 1, nodes: [{}, {}], store: { database: 'postgres' } });
  await expect
    .poll(async () => (await admin<RoomPage>('GET', 'rooms?occupied=true')).rooms)
    .toMatchObject([{ code, phase: 'finished', names: ['Ann', 'Bob'], people: 2 }]);
  const { days } = await admin<MatchDays>('GET', 'matches');
  expect(days.reduce((sum, { matches }) => sum + matches, 0)).toBe(1);
  const { rooms } = await admin<RoomPage>('GET', `rooms?after=${Date.now() + 1e9}.A`);
  expect(rooms).toMatchObject([{ code }]);

  const heard = new Promise((resolve) => ann.socket.once('notice', resolve));
  await admin('PUT', 'notice', { text: 'Back at six' });
  expect(await heard).toEqual({ text: 'Back at six' });

  await api.request('POST', '/api/lists', { title: 'Ann’s', words: ['fool'] });
  const { today } = await api.request<DailyArchive>('GET', '/api/dailies');
  const daily = await api.request<StartedRoom>('POST', `/api/dailies/${today}/play`, {
    name: 'Ann',
  });
  const solver = await clients.connect(daily.code, token);
  await solver.must(solver.moveCommand({ type: 'give-up' }));
  const shown = async (path: string): Promise<string> =>
    JSON.stringify(await api.request('GET', path));
  for (const [kind, path] of [
    ['lists', '/api/lists'],
    ['standings', `/api/dailies/${today}`],
  ] as const) {
    expect(await shown(path)).toContain('Ann');
    const { items } = await admin<{ items: Item[] }>('GET', `items/${kind}?search=ann`);
    await admin('DELETE', `items/${kind}/${items[0]?.id}`);
    expect(await shown(path)).not.toContain('Ann');
  }

  await admin('DELETE', `guests/${rooms[0]!.players[1]!.guest}`);
  await bob.until(({ socket }) => !socket.connected);
  await admin('DELETE', `rooms/${code}`);
  await ann.until(({ socket }) => !socket.connected);
  await expect(api.room(code)).rejects.toMatchObject({ code: 'room-not-found' });
});
