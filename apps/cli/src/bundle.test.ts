import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { startBuilt } from './testing/run-command.ts';

/** V8's coverage report lists every script that a process has loaded. */
async function filesLoadedBy(args: string[]): Promise<string[]> {
  const folder = scratchFolder();
  await startBuilt(args, { NODE_V8_COVERAGE: folder }).finish();
  const report = readFileSync(join(folder, readdirSync(folder)[0]!), 'utf8');
  const { result } = JSON.parse(report) as { result: { url: string }[] };
  return result.map(({ url }) => url).filter((url) => url.startsWith('file:'));
}

test.each(['--help', 'snakes'])('%s loads no server, dictionary or schema', async (command) => {
  const files = await filesLoadedBy([command]);
  const libraries = files.flatMap((url) => /node_modules\/([^/]+)/.exec(url)?.[1] ?? []);
  expect(new Set(libraries)).toEqual(new Set(['commander', 'intl-messageformat', '@formatjs']));

  const code = files.map((url) => readFileSync(new URL(url), 'utf8')).join('\n');
  const sources = [...code.matchAll(/^\/\/(?:#region)? (\S+\.ts)$/gm)].map((match) => match[1]!);
  expect(sources).toContain('src/main.ts');
  // The flags need the codes of the languages, which are all that file has.
  const heavy = /\/(server|lexicon(?!\/src\/languages\.ts))\//;
  expect(sources.filter((path) => heavy.test(path))).toEqual([]);
});
