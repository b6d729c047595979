import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CONSUMER } from './consumer.ts';
import { CHECKOUT, Machine, MODERN_NODE, OWN_NODE } from './machine.ts';
import { expectToPlay } from './service.ts';

const SERVE = 'npx --no-install tumbletile serve';

/** Packs the checkout as it was last built, and installs that in an empty project with scripts off. */
function installed(nodeFolder: string) {
  const machine = new Machine(nodeFolder);
  const project = machine.makeFolder('project');
  beforeAll(async () => {
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    await machine.run(`npm pack --ignore-scripts --pack-destination "${project}"`, CHECKOUT);
    await machine.run('npm install --ignore-scripts ./tumbletile-*.tgz', project);
  });
  afterAll(() => machine.remove());
  return { machine, project, home: join(project, 'node_modules/tumbletile') };
}

function expectRemedy(serving: Promise<string>, remedy: string): Promise<void> {
  const sentence = new RegExp(`^SQLite's binary for Node [\\d.]+ is missing.*${remedy}.*\\.\n$`);
  return expect(serving).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(sentence),
  });
}

describe.runIf(MODERN_NODE)('the tarball, with no scripts and no compiler', () => {
  if (!MODERN_NODE) return void test('needs Node 22.14 or later');
  const { machine, project, home } = installed(MODERN_NODE);

  test("plays a match, and keeps it in the user's data folder", async () => {
    await expectToPlay(machine, home, await machine.serve(SERVE, project));
    expect(existsSync(join(machine.folder, 'user-data/tumbletile/tumbletile.db'))).toBe(true);
  });

  test('a strict TypeScript program compiles against the library, and runs', async () => {
    writeFileSync(join(project, 'consumer.mts'), CONSUMER);
    const tsc = `node "${CHECKOUT}node_modules/@typescript/native/bin/tsc" --strict --module nodenext --target es2023`;
    await machine.run(
      `${tsc} --types node --typeRoots "${CHECKOUT}node_modules/@types" consumer.mts`,
      project,
    );
    expect(await machine.run('node consumer.mjs', project)).toBe('44 W scores function\n');
  });

  test('the solver finds its word lists', async () => {
    const solve = 'npx --no-install tumbletile solve WHALE --common --json';
    expect(await machine.run(solve, project)).toMatch(/"score":11/);
  });

  test('the licences of the word lists and of all that the page bundles are there', () => {
    expect(readdirSync(join(home, 'dist/lists'))).toEqual(
      expect.arrayContaining(['LICENSE-scowl.txt', 'LICENSE-word-list.txt']),
    );
    const licences = readFileSync(join(home, 'dist/web/licences.txt'), 'utf8');
    for (const holder of ['Svelte Contributors', 'Lucide', 'Fredoka Project', 'Nunito Project'])
      expect(licences).toMatch(new RegExp(`Copyright.*${holder}`));
  });

  test('socket.io runs on the very engine.io whose private fields the server reads', () => {
    const { dependencies } = JSON.parse(
      readFileSync(`${CHECKOUT}apps/server/package.json`, 'utf8'),
    );
    const bundled = readFileSync(join(home, 'dist/cli/licences.txt'), 'utf8');
    expect(bundled.match(/^## engine\.io .*/gm)).toEqual([
      `## engine.io ${dependencies['engine.io']}`,
    ]);
  });

  test('the example game is not shipped', () => {
    const code = readdirSync(home, { recursive: true, encoding: 'utf8' }).filter(
      (path) => path.endsWith('.js') && !path.includes('node_modules'),
    );
    const naming = code.filter((path) =>
      /["'`]pig["'`]/.test(readFileSync(join(home, path), 'utf8')),
    );
    expect(code.length).toBeGreaterThan(10);
    expect(naming).toEqual([]);
  });

  test('without its optional dependencies, it gives the remedy', async () => {
    rmSync(join(project, 'node_modules/better-sqlite3-13'), { recursive: true });
    await expectRemedy(
      machine.run('node_modules/.bin/tumbletile serve', project),
      '--include=optional',
    );
  });
});

describe.runIf(Number(process.versions.napi) < 10)('the tarball, on a Node before 22.14', () => {
  if (Number(process.versions.napi) >= 10) return void test('needs such a Node');
  const { machine, project, home } = installed(OWN_NODE);

  test('gives the remedy until SQLite has its binary, and then plays a match', async () => {
    await expectRemedy(
      machine.run('node_modules/.bin/tumbletile serve', project),
      'install scripts allowed',
    );
    // The checkout's own saves compiling one again.
    const binary = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
    cpSync(join(CHECKOUT, binary), join(project, binary));
    await expectToPlay(machine, home, await machine.serve(SERVE, project));
  });
});
