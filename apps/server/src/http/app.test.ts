import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createApi } from '@tumbletile/client';
import type { Guest, ServerInfo, Transfer } from '@tumbletile/protocol';
import { USUAL_LIMITS, type Counted } from '@tumbletile/server-kit';
import { pino } from 'pino';
import { afterAll, describe, expect, test } from 'vitest';
import { serverForTest } from '../testing/fixture.ts';
import { scratchFolder, throwDice } from '../testing/index.ts';

const DAY = 86_400_000;
const scratch = scratchFolder();
const webRoot = join(scratch, 'web');
mkdirSync(join(webRoot, 'assets'), { recursive: true });
writeFileSync(join(webRoot, 'index.html'), '<head><!--head--></head>');
writeFileSync(join(webRoot, 'assets/app-1.js'), 'plain');
writeFileSync(join(webRoot, 'assets/app-1.js.gz'), gzipSync('packed'));
afterAll(() => rmSync(scratch, { recursive: true }));

function limitOf(what: Counted, count: number) {
  return {
    ...USUAL_LIMITS,
    perAddress: {
      ...USUAL_LIMITS.perAddress!,
      [what]: { ...USUAL_LIMITS.perAddress![what], count },
    },
  };
}

describe('a failure has a fitting status, a code and a sentence', () => {
  test.each([
    { body: '{"game":"chess"}', status: 400, says: 'snakes or words' },
    { body: '{"game":"snakes","options":{"turnSeconds":4}}', status: 400, says: 'turnSeconds' },
    { body: '{"game":"words","options":{"tiles":99}}', status: 400, says: 'tiles' },
    { body: '{"game":"words","options":{"deck":"WHALE"}}', status: 400, says: 'deck' },
    { body: '{"game":"snakes","options":[]}', status: 400, says: 'object' },
    { body: '{"game":', status: 400, says: 'JSON' },
    { body: '', status: 400, says: 'game' },
    { body: `{"game":"${'a'.repeat(100_000)}"}`, status: 413, says: '64 KB' },
    { body: '{"game":"snakes"}', token: 'wrong', status: 401, says: 'token' },
    { path: '/api/rooms/C2C2C2', status: 404, says: 'no room' },
    { path: '/api/rooms/%E0', status: 400, says: 'decoded' },
    { path: '/api/replays/%00', status: 404, says: 'no replay' },
    { path: '/api/rooms', status: 404, says: 'nothing' },
    { path: '/metrics.txt', status: 404, says: 'nothing' },
  ])('$status: $says', async ({ path = '/api/rooms', body, token, status, says }) => {
    const { server } = await serverForTest({ webRoot });
    const headers = { authorization: `Bearer ${token ?? (await server.guest()).token}` };
    const response = await fetch(server.url + path, {
      method: body === undefined ? 'GET' : 'POST',
      headers,
      body,
    });
    expect(response.status).toBe(status);
    expect(await response.json()).toEqual({
      code: expect.any(String),
      message: expect.stringContaining(says),
    });
  });
});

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
    const data = join(scratch, 'data');
    const lines: string[] = [];
    const { server } = await serverForTest({
      data,
      logger: pino({ level: 'trace' }, { write: (line) => lines.push(line) }),
    });
    const [ann] = await server.lobby('snakes', ['Annabel']);
    const kept = readdirSync(data)
      .map((file) => readFileSync(join(data, file), 'latin1'))
      .join('');
    expect(kept).toContain('Annabel');
    expect(kept + lines.join('')).not.toContain(ann!.token);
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

describe('limits for an address', () => {
  test('let 35 pupils mistype the code, join and play', async () => {
    const { server } = await serverForTest({ limits: USUAL_LIMITS });
    const teacher = await server.host('words', { classroom: true, tiles: 10 });
    await Promise.all(
      Array.from({ length: 35 }, async () => {
        const { api, token } = await server.guest();
        for (const typo of ['C2C2C2', 'C2C2C3'])
          await expect(api.room(typo)).rejects.toMatchObject({ code: 'room-not-found' });
        await api.createRoom('words');
        const pupil = await server.connect(teacher.code, token);
        await pupil.must({ type: 'sit', name: 'Sam' });
        await pupil.until(({ room }) => room.phase === 'playing');
        for (let drawn = 0; drawn < 10; drawn++)
          await pupil.must(pupil.moveCommand({ type: 'draw' }));
      }).concat(
        teacher
          .until(({ room }) => room.seats.length === 35)
          .then(() => teacher.must({ type: 'start' })),
      ),
    );
    await teacher.settle();
    expect(teacher.room.moves).toEqual(Array(35).fill(10));
  });

  test('bound requests, of which the log says nothing', async () => {
    const lines: string[] = [];
    const logger = pino({}, { write: (line) => lines.push(line) });
    const { server } = await serverForTest({ logger, limits: limitOf('requests', 1) });
    const status = async () => (await fetch(`${server.url}/api/me`)).status;
    expect([await status(), await status(), lines]).toEqual([401, 429, []]);
  });

  test('bound new rooms', async () => {
    const { server } = await serverForTest({ limits: limitOf('rooms', 1) });
    const { api } = await server.guest();
    await api.createRoom('snakes');
    await expect(api.createRoom('snakes')).rejects.toMatchObject({
      code: 'rate-limited',
      message: expect.stringMatching(/new rooms/),
    });
  });

  test('end the guessing of codes, and shut no player out of their own room', async () => {
    const { server } = await serverForTest({ limits: limitOf('wrongCodes', 2) });
    const host = await server.host('snakes');
    const { api } = await server.guest();
    const codes = [];
    for (const code of ['C2C2C2', 'C2C2C3', host.code, 'C2C2C4'])
      codes.push(await api.room(code).catch((error) => error.code));
    expect(codes).toEqual(['room-not-found', 'room-not-found', 'rate-limited', 'rate-limited']);
    expect((await server.connect(host.code, host.token)).room.you.host).toBe(true);
  });

  test.each([
    { trustProxy: 0, from: ['1.1.1.1', '2.2.2.2'], statuses: [200, 429], warnings: 1 },
    { trustProxy: 1, from: ['1.1.1.1', '2.2.2.2'], statuses: [200, 200], warnings: 0 },
    {
      trustProxy: 1,
      from: ['1.1.1.1, 3.3.3.3', '2.2.2.2, 3.3.3.3'],
      statuses: [200, 429],
      warnings: 0,
    },
    {
      trustProxy: 1,
      from: ['2001:db8::1', '2001:0db8:0:0:5::2'],
      statuses: [200, 429],
      warnings: 0,
    },
  ])(
    'with $trustProxy proxies, guests forwarded for $from get $statuses',
    async ({ trustProxy, from, statuses, warnings }) => {
      const lines: string[] = [];
      const logger = pino({}, { write: (line) => lines.push(line) });
      const { server } = await serverForTest({ trustProxy, logger, limits: limitOf('guests', 1) });
      const got = [];
      for (const forwarded of from) {
        got.push(
          (
            await fetch(`${server.url}/api/guests`, {
              method: 'POST',
              headers: { 'x-forwarded-for': forwarded },
            })
          ).status,
        );
      }
      expect(got).toEqual(statuses);
      expect(lines.filter((line) => line.includes('--trust-proxy'))).toHaveLength(warnings);
    },
  );
});
