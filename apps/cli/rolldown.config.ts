// Bundles the command into the root dist/cli, and the library and its types into dist/lib.
import { resolve } from 'node:path';
import { defineConfig, type RolldownOptions } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { globSync } from 'tinyglobby';
import manifest from '../../package.json' with { type: 'json' };

/** Only our own code is bundled. npm installs the rest, each with its licence. */
function external(id: string, importer?: string): boolean {
  const name = /^(?:@[^/]+\/)?[\w.-]+(?=$|\/)/.exec(id)?.[0];
  if (!importer || !name || /^(\.|@tumbletile\/)/.test(name)) return id.startsWith('node:');
  if (name in manifest.dependencies) return true;
  throw new Error(`Add ${name}, which ${importer} imports, to the root package.json.`);
}

const shared: RolldownOptions = {
  platform: 'node',
  external,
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
    input: ['src/main.ts', ...globSync('../../packages/*/server/*-worker.ts')],
    output: { dir: '../../dist/cli', cleanDir: true },
  },
  {
    ...shared,
    input: globSync(['src/library/*.ts', '!**/*.test.ts']),
    plugins: [dts({ compilerOptions: { noCheck: true, paths } })],
    output: { dir: '../../dist/lib', cleanDir: true },
  },
]);
