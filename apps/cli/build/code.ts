// Bundles the command into dist/cli and the library into dist/lib.
// It can run alone, in about a second, with `npm run build:code`.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { build, type OutputFile, type Plugin } from 'esbuild';
import { inCheckout, writeFolder } from './folder.ts';

const { dependencies } = JSON.parse(readFileSync(inCheckout('package.json'), 'utf8')) as {
  dependencies: object;
};

function sourcesIn(folder: string): string[] {
  return readdirSync(inCheckout(folder))
    .filter((file) => !file.endsWith('.test.ts'))
    .map((file) => inCheckout(`${folder}/${file}`));
}

/**
 * Each command is bundled by itself. In one build for all, esbuild would share chunks between them
 * by file, and a package's index would then bring zod into every command that uses its rules.
 */
const bundlePerCommand: Plugin = {
  name: 'bundle-per-command',
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/commands\// }, ({ path }) => ({
      path: `./${basename(path, '.ts')}.js`,
      external: true,
    }));
  },
};

async function bundle(entry: string, outdir: string): Promise<OutputFile[]> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: inCheckout('.'),
    entryPoints: [entry],
    outdir,
    bundle: true,
    // What a command imports only when it needs it stays a file of its own.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    external: Object.keys(dependencies),
    plugins: [bundlePerCommand],
    metafile: true,
    write: false,
  });
  const stray = Object.keys(metafile.inputs).find((path) => path.includes('node_modules/'));
  if (stray) throw new Error(`${stray} is not among the dependencies in the root package.json.`);
  return outputFiles;
}

async function bundleEach(entries: string[], folder: string): Promise<void> {
  const outdir = inCheckout(folder);
  const files = (await Promise.all(entries.map((entry) => bundle(entry, outdir)))).flat();
  writeFolder(
    outdir,
    new Map(files.map(({ path, contents }) => [relative(outdir, path), contents])),
  );
}

const entries = [
  'apps/cli/src/main.ts',
  'packages/words/server/word-worker.ts',
  'packages/daily/server/puzzle-worker.ts',
].map(inCheckout);
await bundleEach([...entries, ...sourcesIn('apps/cli/src/commands')], 'dist/cli');
await bundleEach(sourcesIn('apps/cli/src/library'), 'dist/lib');
