// Bundles the command into the root dist/cli, and the library and its types into dist/lib.
import { resolve } from 'node:path';
import { defineConfig, type RolldownOptions } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { globSync } from 'tinyglobby';
import manifest from '../../package.json' with { type: 'json' };
import { libraryOf, licences } from './licences.ts';

/**
 * The libraries that every start needs go into the command, with all that they import. Left in
 * node_modules they are 800 files, and finding and reading those doubles the time to start.
 * sirv stays out, as it comes with no licence text to pass on.
 */
const IN_COMMAND = [
  '@noble/hashes',
  'commander',
  'env-paths',
  'express',
  'helmet',
  'intl-messageformat',
  'ipaddr.js',
  'kysely',
  'lru-cache',
  'p-limit',
  'papaparse',
  'pino',
  'proxy-addr',
  'rate-limiter-flexible',
  'socket.io',
  'tinyqueue',
  'ws',
  'zod',
];
/** ws uses these native addons if the host has installed them. */
const ADDONS = ['bufferutil', 'utf-8-validate'];

/** npm installs every library that is not bundled. */
function externalBut(bundled: string[]): (id: string, importer?: string) => boolean {
  return (id, importer) => {
    const name = /^(?:@[^/]+\/)?[\w.-]+(?=$|\/)/.exec(id)?.[0];
    if (!importer || !name || /^(\.|@tumbletile\/)/.test(name)) return id.startsWith('node:');
    if (libraryOf(importer)) return ADDONS.includes(name);
    if (bundled.includes(name)) return false;
    if (name in manifest.dependencies) return true;
    throw new Error(`Add ${name}, which ${importer} imports, to the root package.json.`);
  };
}

const shared: RolldownOptions = {
  platform: 'node',
  transform: { target: 'node20.19' },
  checks: { pluginTimings: false },
};

/** Found through node_modules, a workspace would count as a library and get no declarations. */
const paths = {
  '@tumbletile/lexicon/*': ['*/index.ts', '*.ts'].map((path) =>
    resolve('../../packages/lexicon/src', path),
  ),
  '@tumbletile/*': ['*/src/index.ts', '*/index.ts'].map((path) => resolve('../../packages', path)),
};

export default defineConfig([
  {
    ...shared,
    // A worker thread needs a file of its own, under a name that the code can know.
    input: [
      'src/main.ts',
      ...globSync([
        '../../packages/*/server/*-worker.ts',
        '../../packages/store/src/sqlite/writer-thread.js',
      ]),
    ],
    external: externalBut(IN_COMMAND),
    plugins: [licences()],
    // V8 keeps each script's text, at two bytes a character if even one of them needs two.
    output: { dir: '../../dist/cli', cleanDir: true, charset: 'ascii', comments: false },
  },
  {
    ...shared,
    input: globSync(['src/library/*.ts', '!**/*.test.ts']),
    external: externalBut([]),
    plugins: [dts({ compilerOptions: { noCheck: true, paths } })],
    output: { dir: '../../dist/lib', cleanDir: true },
  },
]);
