import { connect, createApi } from '@tumbletile/client';
import type { ServerInfo } from '@tumbletile/protocol';
import { linkedPeers } from '@tumbletile/server/testing';
import { expect, onTestFinished, test } from 'vitest';
import { adminServer, type AdminServer } from './testing/admin-server.ts';

async function listener({ server }: AdminServer): Promise<(string | null)[]> {
  const { api, token } = await server.guest();
  const connection = connect({ server: server.url, token, ...(await api.createRoom('snakes')) });
  onTestFinished(() => connection.close());
  const heard: (string | null)[] = [];
  connection.on('notice', (text) => heard.push(text));
  await connection.until();
  return heard;
}

const shown = async ({ server }: AdminServer): Promise<unknown> =>
  (await createApi(server.url).request<ServerInfo>('GET', '/api/server')).notice;

test('a notice reaches those who are here and those who come, until its time is up', async () => {
  const node = await adminServer();
  const early = await listener(node);
  await node.admin('PUT', 'notice', { text: ' Back at six\u001b ', minutes: 5 });
  const late = await listener(node);
  expect(await shown(node)).toBe('Back at six');

  node.clock.advance(5 * 60_000);
  await expect.poll(() => [early, late]).toEqual(Array(2).fill(['Back at six', null]));
  expect(await shown(node)).toBeNull();
  expect(node.lines.map(({ msg }) => msg)).toContain('The admin posted a notice.');
});

test('a node that missed a notice, or its taking down, hears of it again', async () => {
  const [near, far] = linkedPeers();
  let losing = true;
  const one = await adminServer({ peers: { ...near, tell: (said) => losing || near.tell(said) } });
  const other = await adminServer({ peers: far });
  for (const [method, text] of [
    ['PUT', 'Back at six'],
    ['DELETE', null],
  ] as const) {
    losing = true;
    await one.admin(method, 'notice', text ? { text } : undefined);
    expect(await shown(other)).not.toBe(text);
    losing = false;
    one.clock.advance(2000);
    await expect.poll(() => shown(other)).toBe(text);
  }
});
