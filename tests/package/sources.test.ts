import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { machineForTest, MODERN_NODE, OWN_NODE } from './machine.ts';
import { expectToPlay } from './service.ts';

describe.runIf(MODERN_NODE)('the sources, with no compiler', () => {
  test('play after `npm ci && npm start`, even if npm runs install scripts and they fail', async () => {
    const machine = machineForTest(MODERN_NODE, [join(OWN_NODE, 'npm')]);
    const clone = machine.copySources(machine.makeFolder('clone'));
    await expectToPlay(machine, clone, await machine.serve('npm ci && npm start', clone));
  });

  test('play after `npm ci --omit=dev && npm start`, with no tools left behind', async () => {
    const machine = machineForTest(MODERN_NODE);
    delete machine.env.TURBO_CACHE_DIR;
    const clone = machine.copySources(machine.makeFolder('clone'));
    await expectToPlay(
      machine,
      clone,
      await machine.serve('npm ci --omit=dev && npm start', clone),
    );
    expect(existsSync(join(clone, 'node_modules/turbo'))).toBe(false);
  });

  test('play when installed from a git URL', async () => {
    const machine = machineForTest(MODERN_NODE);
    const repository = machine.copySources(machine.makeFolder('repository'));
    const author = '-c user.name=Test -c user.email=test@example.org';
    await machine.run(`git init -q && git add . && git ${author} commit -qm Test`, repository);
    const project = machine.makeFolder('project');
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    await machine.run(`npm install --allow-git=all git+${pathToFileURL(repository).href}`, project);
    const server = await machine.serve('npx --no-install tumbletile serve', project);
    await expectToPlay(machine, join(project, 'node_modules/tumbletile'), server);
  });
});
