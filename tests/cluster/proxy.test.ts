import { get } from 'node:http';
import { chromium, type Browser } from '@playwright/test';
import { startRelay } from '@tumbletile/server/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchOptions } from '../../scripts/chromium.ts';
import { expectPage } from '../e2e/support/expect-page.ts';
import { roll } from '../e2e/support/snakes-moves.ts';
import { gather, Player } from '../e2e/support/player.ts';
import { startBalancer, startNginx } from './stack/nginx.ts';
import { startNode } from './stack/node.ts';
import { startStack, type Stack } from './stack/stack.ts';
import { clientFor, clientsAt } from './clients.ts';

let stack: Stack;
let browser: Browser;
beforeAll(async () => {
  stack = await startStack({ basePath: '/games' });
  browser = await chromium.launch(launchOptions);
});
afterAll(() => Promise.all([browser.close(), stack.close()]));

interface Traffic {
  /** Each request's status and address. */
  requests: string[];
  /** How many frames came over WebSockets. */
  frames: number;
}

/** Two people at browsers meet in a room. Each throws once, and the other sees it. */
async function playAt(url: string, inLobby?: (host: Player) => Promise<void>): Promise<Traffic> {
  const traffic: Traffic = { requests: [], frames: 0 };
  const players: Player[] = [];
  for (const name of ['Ann', 'Bob']) {
    const context = await browser.newContext({ reducedMotion: 'reduce' });
    onTestFinished(() => context.close());
    const page = await context.newPage();
    page.on('response', (response) =>
      traffic.requests.push(`${response.status()} ${response.url()}`),
    );
    page.on('websocket', (socket) => socket.on('framereceived', () => traffic.frames++));
    players.push(new Player(name, page, url));
  }

  const code = await gather('snakes', players);
  const [ann, bob] = players as [Player, Player];
  await inLobby?.(ann);
  await ann.start();
  await roll(ann);
  await roll(bob);
  const watcher = await clientsAt(stack).connect(code);
  await watcher.until(({ room }) => room.moves.join() === '1,1');
  return traffic;
}

test('at /games/, pages, assets, links and sockets all work', async () => {
  const url = stack.url.replace('127.0.0.1', 'kitchen.test');
  const { requests, frames } = await playAt(url, async ({ page, code }) => {
    const invite = page.getByRole('region', { name: 'Invite' });
    await expectPage(invite).toContainText(`${url.replace('http://', '')}/r/${code}`);
    await page.reload();
    await expectPage(invite.getByRole('img', { name: /^QR code/ })).toBeVisible();
    const links = await page.getByRole('link').evaluateAll((all) => all.map((link) => link.href));
    expect(links).toContain(`${url}/`);
    expect(links.filter((link) => !link.startsWith(`${url}/`))).toEqual([]);
  });

  // A socket's last poll may find its session closed by the reload.
  const files = requests.filter((request) => !request.includes('/games/socket.io/'));
  expect(files).toContainEqual(expect.stringMatching(/\/games\/assets\/.*\.woff2$/));
  expect(
    files.filter((request) => !/^[23]/.test(request) || !request.includes(` ${url}/`)),
  ).toEqual([]);
  expect(frames).toBeGreaterThan(0);
});

test.each(['refuses WebSockets', 'leaves WebSockets hanging'])(
  'behind a school proxy that %s, the game plays over long-polling',
  async (habit) => {
    const { origin } = new URL(stack.url);
    const hole = await startRelay(origin);
    hole.setBlackHole(true);
    const treatment = habit.startsWith('refuses') ? 'return 403;' : `proxy_pass ${hole.url};`;
    const school = await startNginx(
      (listen) => `server {
        ${listen}
        proxy_set_header Host $http_host;
        location / { if ($http_upgrade) { ${treatment} } proxy_pass ${origin}; }
      }`,
    );
    onTestFinished(() => school.close().then(() => hole.close()));
    expect((await playAt(`${school.origin}/games`)).frames).toBe(0);
  },
);

test('35 pupils behind one address join and play, and none meets a limit', async () => {
  const teacher = await clientsAt(stack).host('words', { classroom: true });
  const pupils = await Promise.all(
    Array.from({ length: 35 }, async (_, index) => {
      const pupil = await clientFor(
        { code: teacher.code, ...(await clientsAt(stack).guest()) },
        stack,
      );
      expect(await pupil.send({ type: 'sit', name: `Pupil ${index}` })).toMatchObject({ ok: true });
      return pupil;
    }),
  );
  await teacher.must({ type: 'start' });
  const answers = await Promise.all(
    pupils.map(async (pupil) => {
      const { you } = await pupil.until(({ phase }) => phase === 'playing');
      return pupil.move(you.seats[0] ?? -1, { type: 'draw' });
    }),
  );
  expect(answers).toEqual(pupils.map(() => ({ ok: true })));
});

/** The status of a mistyped code. `room` keeps every try on one node. */
function mistype(url: string, localAddress: string, claimed: string): Promise<number | undefined> {
  const options = { localAddress, headers: { 'x-forwarded-for': claimed } };
  return new Promise((resolve, reject) => {
    get(`${url}/api/rooms/AAAAAA?room=A`, options, (response) =>
      resolve(response.resume().statusCode),
    ).on('error', reject);
  });
}

async function mistypeUntilRefused(url: string, localAddress: string): Promise<void> {
  for (let tries = 0; tries < 250; tries++) {
    if ((await mistype(url, localAddress, `192.0.2.${tries}`)) === 429) return;
  }
  expect.unreachable('A forged address escaped the limit.');
}

test('with --trust-proxy, a client counts as the address that nginx saw, whatever it claims', async () => {
  await mistypeUntilRefused(stack.url, '127.0.0.2');
  expect(await mistype(stack.url, '127.0.0.3', '127.0.0.2')).toBe(404);
  expect(stack.nodes.map((node) => node.output).join()).not.toContain('--trust-proxy');
});

test('without it, all share nginx’s address, and the log says so once', async () => {
  const node = await startNode({ flags: ['--database-url', stack.postgres.url] });
  const nginx = await startBalancer([node.port, node.port], '');
  onTestFinished(() => nginx.close().then(() => void node.stop()));
  await mistypeUntilRefused(nginx.origin, '127.0.0.2');
  expect(await mistype(nginx.origin, '127.0.0.3', '192.0.2.255')).toBe(429);
  await expect.poll(() => node.output.match(/--trust-proxy/g)).toHaveLength(1);
});
