// Builds the product with Pig added as docs/adding-a-game.md says, and plays it.
import { execFile, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { test } from './support/player-fixture.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SOURCES = ['apps', 'packages', 'examples', 'bin', 'scripts', 'package.json', 'tsconfig.json'];
const run = promisify(execFile);

/** The copy lies inside the checkout, so it finds the same libraries, but its own workspaces. */
async function buildWithPig(copy: string): Promise<string> {
  const filter = (path: string) => !['dist', '.turbo', 'test-results'].includes(basename(path));
  for (const name of [...SOURCES, 'node_modules/@tumbletile'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true, verbatimSymlinks: true, filter });

  const doc = readFileSync(join(ROOT, 'docs/adding-a-game.md'), 'utf8');
  const rows = [...doc.matchAll(/^\| `(apps\S+features\.ts)` +\| `(.+?)` +\| `(\w+)` +\|$/gm)];
  expect(rows).toHaveLength(3);
  for (const [, file, line, entry] of rows) {
    const list = readFileSync(join(copy, file!), 'utf8');
    writeFileSync(
      join(copy, file!),
      `${line}\n${list.replace(/,?\s*\];(?!.*\];)/s, `, ${entry}];`)}`,
    );
  }

  const npm = (script: string, app: string) =>
    run('npm', ['run', script], { cwd: join(copy, 'apps', app) });
  await Promise.all([npm('build', 'web'), npm('bundle', 'cli')]);
  await npm('build', 'cli');
  return join(copy, 'bin/tumbletile.js');
}

function outputOf(child: ChildProcessWithoutNullStreams): () => string {
  let text = '';
  child.stdout.setEncoding('utf8').on('data', (more: string) => (text += more));
  return () => text;
}

test('the shipped product has no Pig', async ({ server }) => {
  const { api } = await server.guest();
  await expect(api.createRoom('pig')).rejects.toMatchObject({ code: 'bad-request' });
});

test('Pig is played by a browser, a terminal and a bot, shown on a TV and verified', async ({
  player,
}, info) => {
  test.slow();
  const bin = await buildWithPig(info.outputPath('copy'));
  const flags = ['--port', '0', '--host', '127.0.0.1', '--data', info.outputPath('data')];
  const children = [spawn(process.execPath, [bin, 'serve', ...flags])];
  try {
    const banner = outputOf(children[0]!);
    await expect.poll(banner).toContain('is ready');
    const server = { url: /http:\/\/[^\s/]+/.exec(banner())![0] };
    const ada = await player('Ada', server);
    await ada.open('rules');
    await expect(ada.page.locator('body')).toContainText('Be the first to bank 50.');
    await ada.arrive();
    await ada.press('Play Pig');
    await expect(ada.page.locator('body')).toContainText('Roll as often as you dare.');

    const env = { TUMBLETILE_CONFIG: info.outputPath('config') };
    const ben = spawn(process.execPath, [bin, 'join', ada.page.url(), '--name', 'Ben'], { env });
    children.push(ben);
    const [said, closed] = [outputOf(ben), once(ben, 'close')];
    ben.stdin.write('roll\nroll\nroll\nhold\n'.repeat(500));
    await expect(ada.seats).toContainText(['Ada', 'Ben']);
    await ada.press('Add a bot');
    await expect(ada.seats).toHaveCount(3);
    const tv = await player('TV', server, { viewport: { width: 1280, height: 720 } });
    await tv.open(`r/${ada.code}/tv`);
    await ada.start();
    await expect(tv.page.getByRole('list', { name: 'Scores' })).toContainText(/Ada.*Ben.*Pip/s);

    const enabled = (name: string) =>
      ada.page.getByRole('button', { name, exact: true, disabled: false });
    const next = enabled('Hold').or(enabled('Roll')).last();
    while (!(await ada.result.isVisible())) {
      await expect(next.or(ada.result)).toBeVisible();
      // The match may end, and take the button away, before the tap lands.
      await next.click({ timeout: 2000 }).catch(() => undefined);
    }
    await closed;
    expect(said()).toMatch(/Ben rolls a.*wins!/s);
    expect(said()).toContain('Pip rolls a');
    await expect(tv.page.locator('body')).toContainText('wins');
    await expect(ada.button(/^Dice verified/)).toBeVisible();

    await ada.page.getByRole('link', { name: 'Replay' }).click();
    await expect(ada.page.getByRole('list', { name: 'Scores' })).toBeVisible();
    const file = info.outputPath('replay.json');
    writeFileSync(file, await (await fetch(`${server.url}/api/rooms/${tv.code}/replay`)).text());
    expect((await run(process.execPath, [bin, 'verify', file])).stdout).toContain(
      'is genuine: Pig',
    );
  } finally {
    for (const child of children) child.kill();
  }
});
