import { expect, test } from 'vitest';
import { serverForTest } from '../testing/fixture.ts';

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
