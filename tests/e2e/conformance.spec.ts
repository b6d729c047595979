import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { build } from 'esbuild';
import type * as InPage from './support/conformance.ts';
import { test } from './support/server-fixtures.ts';

declare const inPage: typeof InPage;

const EXPECTED: Record<keyof typeof InPage.scenarios, unknown> = {
  lobby: {
    first: [true, 'lobby', { seats: [], host: true }],
    answers: ['too-few-players', 'ok', 'ok', 'ok', 'wrong-phase'],
    afterwards: ['playing', [0, 1]],
    summary: { phase: 'playing', names: ['Ann', 'Ben'] },
  },
  refusals: {
    answers: [
      ...['bad-request', 'bad-request', 'not-your-turn', 'out-of-order', 'not-your-seat'],
      ...['ok', 'stale'],
    ],
    moves: 1,
    noRoom: 'room-not-found',
    noReplay: 'not-found',
    badOptions: 'bad-request',
  },
  comingBack: { sameRoom: true, sameEvents: true, goesOn: 'ok' },
  twoTabs: { rounds: ['ok,stale'], agree: true },
  screen: { answer: 'forbidden', you: { seats: [], host: false } },
  wholeMatch: {
    discrepancy: null,
    asSeen: true,
    nonce: 'a1',
    rematch: { match: 2, phase: 'playing' },
    kept: true,
  },
};

test.use({ bypassCSP: true });

async function loadSuite(page: Page, server: { url: string }): Promise<void> {
  // For a browser, the bundler refuses any import of Node's own modules.
  const { outputFiles, metafile } = await build({
    entryPoints: [fileURLToPath(new URL('support/conformance.ts', import.meta.url))],
    bundle: true,
    platform: 'browser',
    globalName: 'inPage',
    write: false,
    metafile: true,
  });
  const imported = Object.entries(metafile.inputs)
    .filter(([path]) => path.includes('runtime/src/'))
    .flatMap(([, { imports }]) => imports.map(({ path }) => path));
  expect(imported.join()).toMatch(/engine\/src/);
  expect(imported.join()).not.toMatch(/socket\.io|express|pino|server/);
  await page.goto(`${server.url}/healthz`);
  await page.addScriptTag({ content: outputFiles[0]!.text });
}

for (const transport of ['overSocket', 'onDevice'] as const) {
  test(`a room conforms ${transport}`, async ({ page, startServer }) => {
    await loadSuite(page, await startServer({ botPace: 0 }));
    for (const name of Object.keys(EXPECTED) as (keyof typeof EXPECTED)[]) {
      const seen = await page.evaluate(
        async ([host, scenario]) => inPage.scenarios[scenario](await inPage[host]()) as unknown,
        [transport, name] as const,
      );
      expect.soft(seen, name).toEqual(EXPECTED[name]);
    }
  });
}

test('a device keeps its latest fifty rooms', async ({ page, server }) => {
  await loadSuite(page, server);
  expect(await page.evaluate(() => inPage.makeRooms(52))).toEqual({
    listed: 50,
    stored: [false, false, ...Array<boolean>(50).fill(true)],
  });
});
