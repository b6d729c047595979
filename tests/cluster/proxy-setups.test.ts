import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions } from '@playwright/test';
import { createApi } from '@tumbletile/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchOptions } from '../../scripts/chromium.ts';
import { expectPage } from '../e2e/support/expect-page.ts';
import { roll } from '../e2e/support/snakes-moves.ts';
import { gather, Player } from '../e2e/support/player.ts';
import { clientFor } from './clients.ts';
import { createCertificate } from './stack/certificate.ts';
import { startBalancer, startNginx, type Nginx } from './stack/nginx.ts';
import { startNode, type ServerNode } from './stack/node.ts';
import { createScratch } from './stack/scratch.ts';

const scratch = createScratch('proxies');
const LOGIN = { username: 'family', password: 'top secret@5' };

let node: ServerNode;
let browser: Browser;
let passwordLines: string;
beforeAll(async () => {
  node = await startNode({ flags: ['--trust-proxy', '--data', join(scratch.path, 'data')] });
  browser = await chromium.launch(launchOptions);
  const file = join(scratch.path, 'passwords');
  writeFileSync(file, `${LOGIN.username}:{PLAIN}${LOGIN.password}\n`);
  passwordLines = `auth_basic Games; auth_basic_user_file ${file};`;
});
afterAll(() => Promise.all([browser.close(), node.stop()]).then(scratch.remove));

async function running(starting: Promise<Nginx>): Promise<string> {
  const nginx = await starting;
  onTestFinished(() => nginx.close());
  return nginx.origin;
}

async function person(name: string, url: string, options?: BrowserContextOptions): Promise<Player> {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  onTestFinished(() => context.close());
  return new Player(name, await context.newPage(), url);
}

const inviteOf = ({ page }: Player) => page.getByRole('region', { name: 'Invite' });
const withoutScheme = (url: string): string => url.replace(/^https?:\/\//, '');

test('over TLS and behind a password, two browsers meet and play on WebSockets', async () => {
  const { certificate, key } = await createCertificate(scratch.path);
  const origin = await running(
    startBalancer(
      [node.port, node.port],
      '',
      (listen) =>
        `${listen.replace(';', ' ssl;')} ssl_certificate ${certificate}; ssl_certificate_key ${key}; ${passwordLines}`,
    ),
  );
  const url = origin.replace('http://127.0.0.1', 'https://kitchen.test');
  const options = { ignoreHTTPSErrors: true, httpCredentials: LOGIN };
  const [ann, bob] = [await person('Ann', url, options), await person('Bob', url, options)];
  const frames: string[] = [];
  bob.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(`${socket.url()} ${payload}`)),
  );

  const code = await gather('snakes', [ann, bob]);
  await expectPage(inviteOf(ann)).toContainText(`${withoutScheme(url)}/r/${code}`);
  await ann.start();
  await roll(ann);
  await roll(bob);
  await expect.poll(() => frames).toContainEqual(expect.stringMatching(/^wss:.*order-roll/));
});

test('with the password in the address, a program plays, and a page keeps it out of its invite', async () => {
  const origin = await running(
    startBalancer([node.port, node.port], '', (listen) => listen + passwordLines),
  );
  await expect(createApi(origin).createGuest()).rejects.toThrow(
    'asks for a user name and password',
  );

  const url = Object.assign(new URL(origin), LOGIN).href.slice(0, -1);
  const { token } = await createApi(url).createGuest();
  const { code } = await createApi(url, token).createRoom('snakes');
  const program = await clientFor({ code, token }, { url });
  expect(await program.send({ type: 'sit', name: 'Ann' })).toMatchObject({ ok: true });

  const bob = await person('Bob', url);
  await bob.create('snakes');
  await expectPage(inviteOf(bob)).toContainText(`${withoutScheme(origin)}/r/`);
  await expectPage(inviteOf(bob)).not.toContainText(LOGIN.username);
});

test('behind proxy_pass alone, the invite has the browser’s own address, or says that it is local', async () => {
  const origin = await running(
    startNginx((listen) => `server { ${listen} location / { proxy_pass ${node.url}; } }`),
  );
  const named = origin.replace('127.0.0.1', 'kitchen.test');
  const [ann, bob] = [await person('Ann', named), await person('Bob', origin)];
  const code = await gather('snakes', [ann, bob]);

  await expectPage(inviteOf(ann)).toContainText(`${withoutScheme(named)}/r/${code}`);
  await expectPage(inviteOf(bob).getByRole('note')).toContainText('only on this computer');
  await expectPage(inviteOf(bob)).toContainText(`${withoutScheme(origin)}/r/${code}`);
  await expectPage(inviteOf(ann).getByRole('note')).toBeHidden();
});
