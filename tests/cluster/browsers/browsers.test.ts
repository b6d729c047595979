import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { startTestServer, type TestServer } from '@tumbletile/server/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { expectText, press, type DrivenBrowser } from './driven-browser.ts';
import { startFirefox } from './firefox.ts';
import { startWebKit } from './webkit.ts';

const webRoot = fileURLToPath(new URL('../../../apps/web/dist', import.meta.url));

/** The first seat wins the order, and then the match in seven throws. */
const DICE = [6, 1, 3, 1, 6, 1, 6, 2, 2, 1, 6, 1, 6, 1, 4];

let server: TestServer;
let browsers: Record<'Firefox' | 'WebKit', DrivenBrowser>;
beforeAll(async () => {
  server = await startTestServer({ webRoot });
  const [Firefox, WebKit] = await Promise.all([startFirefox(), startWebKit()]);
  browsers = { Firefox, WebKit };
});
afterAll(() => Promise.all([server, ...Object.values(browsers)].map((one) => one.close())));

/** With SCREENSHOTS set to a folder. WebKit's can hang, so none is taken otherwise. */
async function screenshotIfAsked(step: string, names = Object.keys(browsers)): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  for (const [name, browser] of Object.entries(browsers)) {
    if (folder && names.includes(name))
      await writeFile(`${folder}/${step}-${name}.png`, await browser.screenshot());
  }
}

test('Firefox and WebKit play a match to its end', async () => {
  const { Firefox, WebKit } = browsers;
  server.fixOutcomes({ dice: DICE });
  await Firefox.open(`${server.url}/`);
  await press(Firefox, /^Play with friends$/);
  await expectText(Firefox, /Copy link/);
  await WebKit.open(String(await Firefox.evaluate('location.href')));
  await press(WebKit, /^Join$/);
  await expectText(WebKit, /Copy link/);
  await screenshotIfAsked('lobby');
  await press(Firefox, /^Start$/);

  for (const turn of DICE.keys()) {
    if (turn === 8) await screenshotIfAsked('snakes');
    await press(turn % 2 ? WebKit : Firefox, /^Roll/);
  }
  for (const browser of [Firefox, WebKit]) await expectText(browser, /Rematch/);
  await expectText(Firefox, /You win/);
  expect(await WebKit.evaluate('document.body.innerText')).not.toMatch(/You win/);
  await screenshotIfAsked('result');
});

test.each(['Firefox', 'WebKit'] as const)('%s plays a solitaire to its end', async (name) => {
  const browser = browsers[name];
  server.fixOutcomes({ deck: 'WHALESTOREDINAGUILTYMOONPACKER' });
  await browser.open(`${server.url}/`);
  await press(browser, /^Play solitaire$/);
  for (let tile = 0; tile < 5; tile++) {
    await press(browser, /^Draw/);
    await press(browser, /^Place at end/);
  }
  await screenshotIfAsked('words', [name]);
  await press(browser, /^Score 11$/);
  await press(browser, /^Give up$/);
  await press(browser, /^End my game$/);
  await expectText(browser, /You stopped with 11 points/);
  await expectText(browser, /Watch the best line/);
});

test('Firefox leaves a page whose script is still on its way, and no reload holds it back', async () => {
  const { Firefox } = browsers;
  const held = new Set<string>();
  const proxy = createServer(({ url = '' }, response) => {
    if (/RulesPage.*\.js$/.test(url)) held.add(url);
    else get(server.url + url, (got) => got.pipe(response.writeHead(got.statusCode!, got.headers)));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;

  await Firefox.open(`${url}/`);
  await expectText(Firefox, /Play solitaire/);
  await Firefox.evaluate(`
    addEventListener('vite:preloadError', () => (sessionStorage.cancelled = true));
    fetch = (path) => new Promise(() => (sessionStorage[path] = true));
    document.querySelector('a[href=rules]').click();
  `);
  await expect.poll(() => held.size).toBe(1);
  await Firefox.open(`${url}/settings`);
  const noted = await Firefox.evaluate('Object.keys(sessionStorage)');
  expect(noted).toContain('cancelled');
  expect(noted).not.toContain('healthz');
});
