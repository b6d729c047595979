import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { ServerInfo } from '@tumbletile/protocol';
import { afterAll, describe, expect, test } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';
import { scratchFolder } from '../testing/index.ts';

const scratch = scratchFolder();
const webRoot = join(scratch, 'web');
mkdirSync(join(webRoot, 'assets'), { recursive: true });
writeFileSync(join(webRoot, 'index.html'), '<head><!--head--></head>');
writeFileSync(join(webRoot, 'assets/app-1.js'), 'plain');
writeFileSync(join(webRoot, 'assets/app-1.js.gz'), gzipSync('packed'));
afterAll(() => rmSync(scratch, { recursive: true }));

describe('pages', () => {
  test('give a link’s preview the game’s name, and take no seat', async () => {
    const { server } = await serverForTest({
      webRoot,
      basePath: 'games/',
      publicUrl: 'https://example.com',
    });
    const [ann] = await server.lobby('snakes', ['Annabel']);
    const page = await (await fetch(`${server.url}/r/${ann!.code}`)).text();
    expect(page).toContain('<base href="/games/">');
    expect(page).toContain('<meta property="og:title" content="Snakes and Ladders · Tumbletile">');
    expect(page).toContain('content="https://example.com/games/preview.png"');
    expect(page).not.toContain('Annabel');
    await ann!.settle();
    expect([ann!.room.seq, ann!.presence.watchers]).toEqual([2, []]);
  });

  test.each([
    { path: '/', status: 200 },
    { path: '/rules/', status: 200 },
    { path: '/daily/2030-06-15', status: 200 },
    { path: '/r/C2C2C2', status: 404 },
    { path: '/metrics', status: 404 },
    { path: '/rules/more', status: 404 },
  ])('answer $path with the page and a $status', async ({ path, status }) => {
    const { server } = await serverForTest({ webRoot });
    const response = await fetch(server.url + path);
    expect([response.status, response.headers.get('content-type')]).toEqual([
      status,
      'text/html; charset=utf-8',
    ]);
  });

  test('come under a strict policy that still allows plain HTTP', async () => {
    const { server } = await serverForTest({ webRoot });
    const policy = (await fetch(server.url)).headers.get('content-security-policy');
    expect(policy).toContain("script-src 'self';");
    expect(policy).not.toMatch(/unsafe|upgrade-insecure|https?:/);
  });

  test('outlast a new build that removes their assets', async () => {
    const asset = join(webRoot, 'assets/app-0.js');
    writeFileSync(asset, 'old');
    const { server } = await serverForTest({ webRoot });
    rmSync(asset);
    expect((await fetch(`${server.url}/assets/app-0.js`)).status).toBe(404);
  });

  test('have assets that come whole, whatever range is asked for', async () => {
    const { server } = await serverForTest({ webRoot });
    const headers = { range: 'bytes=3-1' };
    expect((await fetch(`${server.url}/assets/app-1.js`, { headers })).status).toBe(200);
  });

  test('have assets that are precompressed and cached for good', async () => {
    const { server } = await serverForTest({ webRoot, basePath: '/games' });
    const response = await fetch(`${server.url}/assets/app-1.js`);
    expect([await response.text(), response.headers.get('cache-control')]).toEqual([
      'packed',
      expect.stringContaining('immutable'),
    ]);
    expect((await fetch(`${server.url}/assets/gone.js`)).status).toBe(404);
    expect((await fetch(new URL('/healthz', server.url))).status).toBe(404);
    expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
  });

  test('link to the proxy’s address only when the proxy is trusted', async () => {
    const headers = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'play.example.com' };
    const publicUrl = async (trustProxy: number) => {
      const { server } = await serverForTest({ trustProxy });
      return ((await (await fetch(`${server.url}/api/server`, { headers })).json()) as ServerInfo)
        .publicUrl;
    };
    expect(await publicUrl(1)).toBe('https://play.example.com');
    expect(await publicUrl(0)).toMatch(/^http:\/\/127\.0\.0\.1:/);
  });
});
