import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { satisfies } from 'semver';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

/** Runs a script on a Node that gives this as its version. */
function runAs(version: string, script: string, ...args: string[]) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const path = fileURLToPath(new URL(script, import.meta.url));
  return spawnSync(process.execPath, ['--import', pretend, path, ...args], { encoding: 'utf8' });
}

const sentence = (version: string) =>
  expect.stringMatching(`^[^\n]* Node ${version}, so install Node 24 [^\n]*\\.\n$`);

test.each(['18.20.5', '20.18.1'])('the command on Node %s gives the remedy', (version) => {
  expect(runAs(version, '../bin/tumbletile.js')).toMatchObject({
    status: 1,
    stderr: sentence(version),
  });
});

test.each(['20.18.1', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0'])(
  'the build agrees with `engines` about Node %s',
  (version) => {
    expect(runAs(version, 'build.js', '--help')).toMatchObject(
      satisfies(version, manifest.engines.node)
        ? { status: 0 }
        : { status: 1, stderr: sentence(version) },
    );
  },
);
