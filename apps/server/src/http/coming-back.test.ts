import { createApi, type Api } from '@tumbletile/client';
import type { Devices, Guest } from '@tumbletile/protocol';
import { createManagedGuest, DEFAULT_LIMITS, eraseGuests } from '@tumbletile/server-kit';
import { signIn, signOutEverywhere } from '@tumbletile/server-kit';
import { filesHolding, scratchFolder } from '@tumbletile/store/testing';
import { snakes } from '@tumbletile/snakes/rules';
import { expect, test } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';

const FIREFOX = 'Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0';

async function setCookie(url: string, { token }: Guest, headers = {}): Promise<string> {
  const response = await fetch(`${url}/api/device`, {
    method: 'PUT',
    headers: { 'x-tumbletile-token': token, 'user-agent': FIREFOX, ...headers },
    body: JSON.stringify({ name: 'Ada' }),
  });
  return response.headers.get('set-cookie') ?? '';
}

function withCookie(address: string, set: string): Promise<Response> {
  return fetch(address, { headers: { cookie: `other=1; ${set.split(';')[0]}` } });
}

async function makeKey(api: Api): Promise<string> {
  return (await api.request<{ key: string }>('POST', '/api/me/recovery-key', { name: 'Ada' })).key;
}

test('the cookie is hidden from scripts and other sites, and serves its one route', async () => {
  const { server } = await serverForTest({ basePath: '/games', trustProxy: 1 });
  const ada = await server.guest();
  const cookie = await setCookie(server.url, ada);
  expect(cookie).toMatch(
    /Max-Age=34560000; Path=\/games\/api\/device; .*HttpOnly; SameSite=Strict$/,
  );
  for (const headers of [{ 'x-forwarded-proto': 'https' }, { origin: 'https://games.example' }])
    expect(await setCookie(server.url, ada, headers)).toContain('; Secure');

  expect(await (await withCookie(`${server.url}/api/device`, cookie)).json()).toEqual({
    guest: { id: ada.id, token: ada.token, name: 'Ada' },
  });
  expect((await withCookie(`${server.url}/api/me`, cookie)).status).toBe(401);
  await ada.api.request('DELETE', '/api/me');
  const afterwards = await withCookie(`${server.url}/api/device`, cookie);
  expect(await afterwards.json()).toEqual({ guest: null });
  expect(afterwards.headers.get('set-cookie')).toContain('Expires=Thu, 01 Jan 1970');
});

test('a recovery key restores its guest however it is typed, until it is replaced', async () => {
  const data = scratchFolder();
  const { server } = await serverForTest({ data });
  const ada = await server.guest();
  const anyone = createApi(server.url);
  const key = await makeKey(ada.api);
  expect(key).toMatch(/^(\w{4}-){5}\w{4}$/);
  expect([key, key.replaceAll('-', '')].flatMap((text) => filesHolding(data, text))).toEqual([]);
  expect(await anyone.request('POST', '/api/recoveries/owner', { key })).toEqual({
    id: ada.id,
    name: 'Ada',
  });
  for (const typed of [key.toLowerCase().replaceAll('-', ' '), key.replaceAll('-', '')]) {
    const { token } = await anyone.request<Guest>('POST', '/api/recoveries', { key: typed });
    expect((await createApi(server.url, token).me()).id).toBe(ada.id);
  }
  await makeKey(ada.api);
  await expect(anyone.request('POST', '/api/recoveries', { key })).rejects.toMatchObject({
    code: 'not-found',
  });
});

test('after 40 wrong keys, an address is not told of a right one either', async () => {
  const { server } = await serverForTest({ limits: DEFAULT_LIMITS });
  const { api } = await server.guest();
  const key = await makeKey(api);
  const outcome = (path: string, tried: string): Promise<unknown> =>
    api.request('POST', path, { key: tried }).catch(({ code }) => code);
  for (let tries = 0; tries < 40; tries++)
    expect(await outcome('/api/recoveries', 'CDFH'.repeat(6))).toBe('not-found');
  for (const path of ['/api/recoveries', '/api/recoveries/owner'])
    expect(await outcome(path, key)).toBe('rate-limited');
});

test('signing a device out ends its token, cookie and connection, and no one else can do it', async () => {
  const { server, clock } = await serverForTest();
  const ada = await server.guest();
  const phone = await ada.api.request<Guest>('POST', '/api/recoveries', {
    key: await makeKey(ada.api),
  });
  const cookie = await setCookie(server.url, phone);
  const connected = await server.connect((await ada.api.createRoom('snakes')).code, phone.token);
  const { devices, hasRecoveryKey } = await ada.api.request<Devices>('GET', '/api/me/devices');
  const other = devices.find(({ current }) => !current);
  expect([devices.length, hasRecoveryKey]).toEqual([2, true]);
  expect(other).toMatchObject({ label: 'Firefox · Android', seenAt: clock.now() });

  const path = `/api/me/devices/${other?.id}`;
  const stranger = await server.guest();
  await expect(stranger.api.request('DELETE', path)).rejects.toMatchObject({ code: 'not-found' });
  await ada.api.request('DELETE', path);
  await connected.until(({ socket }) => socket.disconnected);
  await expect(server.connect(connected.code, phone.token)).rejects.toMatchObject({
    data: { code: 'unauthorized' },
  });
  const restored = await withCookie(`${server.url}/api/device`, cookie);
  expect(await restored.json()).toEqual({ guest: null });
  expect((await ada.api.me()).id).toBe(ada.id);
});

test('a managed guest plays, cannot keep or move itself, and is signed out and erased by its feature', async () => {
  const { server } = await serverForTest({
    features: [{ games: [snakes], givenName: async () => 'Amira' }],
  });
  const { services } = server;
  const id = await createManagedGuest(services);
  const { token } = (await signIn(services, id)) as Guest;
  const host = await server.host('snakes');
  const device = await server.connect(host.code, token);
  await device.must({ type: 'sit', name: 'Amira' });
  for (const [method, path] of [
    ['PUT', '/api/device'],
    ['POST', '/api/me/recovery-key'],
    ['POST', '/api/me/transfers'],
    ['GET', '/api/me/devices'],
    ['DELETE', '/api/me'],
  ] as const) {
    const answer = createApi(server.url, token).request(method, path);
    await expect(answer).rejects.toMatchObject({ code: 'forbidden' });
  }

  await signOutEverywhere(services, id);
  await device.until(({ socket }) => socket.disconnected);
  await expect(createApi(server.url, token).me()).rejects.toMatchObject({ code: 'unauthorized' });
  const again = createApi(server.url, (await signIn(services, id))?.token);
  expect((await again.me()).rooms).toHaveLength(1);

  await eraseGuests(services, [id]);
  await host.until(({ room }) => room.seats.length === 0);
  expect(await signIn(services, id)).toBeNull();
});
