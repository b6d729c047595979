import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import type * as InPage from './support/runtime-in-page.ts';

declare const inPage: typeof InPage;

test('the runtime plays a match in a browser with no server, and wakes it after a reload', async ({
  page,
}) => {
  // For a browser, the bundler refuses any import of Node's own modules.
  const { outputFiles, metafile } = await build({
    entryPoints: [fileURLToPath(new URL('support/runtime-in-page.ts', import.meta.url))],
    bundle: true,
    platform: 'browser',
    globalName: 'inPage',
    write: false,
    metafile: true,
  });
  const ofRuntime = Object.entries(metafile.inputs).filter(([path]) =>
    path.includes('runtime/src/'),
  );
  const imported = ofRuntime.flatMap(([, { imports }]) => imports.map(({ path }) => path));
  expect(imported.join()).toMatch(/engine\/src/);
  expect(imported.join()).not.toMatch(/socket\.io|express|pino|server/);

  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  const load = async () => {
    await page.goto('http://localhost/');
    await page.addScriptTag({ content: outputFiles[0]!.text });
  };
  await load();
  const before = await page.evaluate(() => inPage.play(null, 4));
  await load();
  const after = await page.evaluate((code) => inPage.play(code, Infinity), before.code);

  expect(before.left).toMatchObject({ phase: 'playing', moves: [4, expect.any(Number)] });
  expect(after.found).toEqual(before.left);
  expect(after.left.phase).toBe('finished');
  expect(after.left.result!.standings.flat().sort()).toEqual([0, 1]);
});
