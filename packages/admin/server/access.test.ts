import { createApi } from '@tumbletile/client';
import { DEFAULT_LIMITS } from '@tumbletile/server-kit';
import { expect, test } from 'vitest';
import { adminServer, TOKEN } from './testing/admin-server.ts';

test('without the flag there are no admin routes, and no notice to ask for', async () => {
  const { server, admin } = await adminServer({ adminToken: undefined });
  await expect(admin('GET', 'rooms')).rejects.toMatchObject({ code: 'not-found' });
  expect(await createApi(server.url).request('GET', '/api/server')).not.toHaveProperty('notice');
});

test('the token is read from either header, and never from the address', async () => {
  const { server } = await adminServer();
  const status = async (query: string, headers = {}): Promise<number> =>
    (await fetch(`${server.url}/api/admin/rooms${query}`, { headers })).status;
  expect(await status('', { authorization: `Bearer ${TOKEN}` })).toBe(200);
  expect(await status('', { 'x-tumbletile-token': TOKEN })).toBe(200);
  expect(await status(`?token=${TOKEN}`)).toBe(401);
});

test('30 wrong tokens shut an address out, but a guest’s own is no try', async () => {
  const { server, admin, lines } = await adminServer({ limits: DEFAULT_LIMITS });
  const codesWith = (token: string): Promise<unknown[]> =>
    Promise.all(
      Array.from({ length: 35 }, () =>
        createApi(server.url, token)
          .request('GET', '/api/admin/rooms')
          .catch(({ code }: { code: string }) => code),
      ),
    );
  expect(new Set(await codesWith((await server.guest()).token))).toEqual(new Set(['forbidden']));
  await admin('GET', 'rooms');

  const codes = await codesWith('a-wrong-guess');
  expect(codes.filter((code) => code === 'unauthorized')).toHaveLength(30);
  await expect(admin('GET', 'rooms')).rejects.toMatchObject({ code: 'rate-limited' });
  expect(JSON.stringify(lines)).not.toMatch(new RegExp(`${TOKEN}|a-wrong-guess`));
});
