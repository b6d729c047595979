import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { BIN, startBuilt, type Running } from './testing/run-command.ts';

/** V8's coverage report lists every script that a process has loaded. */
async function loadedBy(
  args: string[],
  end: (command: Running) => Promise<unknown>,
): Promise<{ files: string[]; sources: string[] }> {
  const folder = scratchFolder();
  await end(startBuilt(args, { NODE_V8_COVERAGE: folder }));
  // Each thread writes a report, and the main thread's number is 0.
  const main = readdirSync(folder).find((name) => name.endsWith('-0.json'))!;
  const report = readFileSync(join(folder, main), 'utf8');
  const { result } = JSON.parse(report) as { result: { url: string }[] };
  const files = result.map(({ url }) => url).filter((url) => url.startsWith('file:'));
  const code = files.map((url) => readFileSync(new URL(url), 'utf8')).join('\n');
  const sources = [...code.matchAll(/^\/\/(?:#region)? (\S+\.\w+)$/gm)].map((match) => match[1]!);
  return { files, sources };
}

function librariesIn(paths: string[]): Set<string> {
  return new Set(
    paths.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []),
  );
}

test.each(['--help', 'snakes'])('%s loads no server, dictionary or schema', async (command) => {
  const { files, sources } = await loadedBy([command], (running) => running.finish());
  const libraries = [...librariesIn([...files, ...sources])];
  expect(new Set(libraries.filter((name) => !name.startsWith('@formatjs/')))).toEqual(
    new Set(['commander', 'intl-messageformat']),
  );

  expect(sources).toContain('src/main.ts');
  // The flags need the codes of the languages, which are all that file has.
  const heavy = /\/(server|lexicon(?!\/src\/languages\.ts))\//;
  expect(sources.filter((path) => heavy.test(path))).toEqual([]);
});

test('serve starts from the bundle, which has the licence of each library in it', async () => {
  const args = ['serve', '--host', '127.0.0.1', '--port', '0', '--data', scratchFolder()];
  const { files, sources } = await loadedBy(args, async (running) => {
    await running.says('is ready');
    running.signal('SIGTERM');
    await running.ended;
  });
  // SQLite, sirv and the pool of threads, with what they import.
  const installed =
    /^(better-sqlite3.*|bindings|file-uri-to-path|sirv|@polka\/url|mrmime|totalist|tinypool)$/;
  expect([...librariesIn(files)].filter((name) => !installed.test(name))).toEqual([]);

  const bundled = [...librariesIn(sources)];
  expect(bundled).toEqual(expect.arrayContaining(['express', 'socket.io', 'kysely', 'zod']));
  const licences = readFileSync(join(BIN, '../../dist/cli/licences.txt'), 'utf8');
  expect(bundled.filter((name) => !licences.includes(`## ${name} `))).toEqual([]);
  expect(licences).toMatch(/## express \S+\n[^#]*Copyright[^#]*Permission is hereby granted/);
});
