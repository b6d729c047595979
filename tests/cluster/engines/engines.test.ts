import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { startTestServer, type TestServer } from '@tumbletile/server/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectText, press, type Engine } from './engine.ts';
import { startFirefox } from './firefox.ts';
import { startWebKit } from './webkit.ts';

const webRoot = fileURLToPath(new URL('../../../apps/web/dist', import.meta.url));

/** The first seat wins the order, and then the match in seven throws. */
const DICE = [6, 1, 3, 1, 6, 1, 6, 2, 2, 1, 6, 1, 6, 1, 4];

let server: TestServer;
let engines: Record<'Firefox' | 'WebKit', Engine>;
beforeAll(async () => {
  server = await startTestServer({ webRoot });
  const [Firefox, WebKit] = await Promise.all([startFirefox(), startWebKit()]);
  engines = { Firefox, WebKit };
});
afterAll(() => Promise.all([server, ...Object.values(engines)].map((one) => one.close())));

/** With SCREENSHOTS set to a folder. WebKit's can hang, so none is taken otherwise. */
async function photographIfAsked(scene: string, names = Object.keys(engines)): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  for (const [name, engine] of Object.entries(engines)) {
    if (folder && names.includes(name))
      await writeFile(`${folder}/${scene}-${name}.png`, await engine.screenshot());
  }
}

test('Firefox and WebKit play a match to its end', async () => {
  const { Firefox, WebKit } = engines;
  server.fixOutcomes({ dice: DICE });
  await Firefox.open(`${server.url}/`);
  await press(Firefox, /^Play with friends$/);
  await expectText(Firefox, /Copy link/);
  await WebKit.open(String(await Firefox.evaluate('location.href')));
  await press(WebKit, /^Join$/);
  await expectText(WebKit, /Copy link/);
  await photographIfAsked('lobby');
  await press(Firefox, /^Start$/);

  for (const turn of DICE.keys()) {
    if (turn === 8) await photographIfAsked('snakes');
    await press(turn % 2 ? WebKit : Firefox, /^Roll/);
  }
  for (const engine of [Firefox, WebKit]) await expectText(engine, /Rematch/);
  await expectText(Firefox, /You win/);
  expect(await WebKit.evaluate('document.body.innerText')).not.toMatch(/You win/);
  await photographIfAsked('result');
});

test.each(['Firefox', 'WebKit'] as const)('%s plays a solitaire to its end', async (name) => {
  const engine = engines[name];
  server.fixOutcomes({ deck: 'WHALESTOREDINAGUILTYMOONPACKER' });
  await engine.open(`${server.url}/`);
  await press(engine, /^Play solitaire$/);
  for (let tile = 0; tile < 5; tile++) {
    await press(engine, /^Draw/);
    await press(engine, /^Place at end/);
  }
  await photographIfAsked('words', [name]);
  await press(engine, /^Score 11$/);
  await press(engine, /^Give up$/);
  await press(engine, /^End my game$/);
  await expectText(engine, /You stopped with 11 points/);
  await expectText(engine, /Watch the best line/);
});
