// Writes the library's declarations into apps/cli/dist, as one tree that needs no workspace package.
import { readdirSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import ts from 'typescript';
import { inCheckout, writeFolder, type Files } from './folder.ts';

const root = inCheckout('.');
const outDir = inCheckout('apps/cli/dist');
const entries = readdirSync(inCheckout('apps/cli/src/library'))
  .filter((file) => !file.endsWith('.test.ts'))
  .map((file) => inCheckout(`apps/cli/src/library/${file}`));

const { config } = ts.readConfigFile(inCheckout('tsconfig.json'), ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
const program = ts.createProgram(entries, {
  ...options,
  // Through node_modules, the workspaces would count as libraries and not be written.
  paths: { '@tumbletile/*': ['packages/*/src/index.ts', 'packages/*/index.ts'].map(inCheckout) },
  rootDir: root,
  outDir,
  noEmit: false,
  noCheck: true,
  declaration: true,
  emitDeclarationOnly: true,
});

/** Points each import at a file of the tree, as a consumer's compiler expects it to be named. */
function linked(text: string, path: string): string {
  const packages = `./${relative(dirname(path), 'packages').replaceAll(sep, '/')}`;
  return text
    .replace(/(['"])@tumbletile\/(\w+)\1/g, `'${packages}/$2/src/index.js'`)
    .replace(/(['"])@tumbletile\/(\w+\/\w+)\1/g, `'${packages}/$2/index.js'`)
    .replace(/(['"])(\.[^'"\n]*)\.ts\1/g, "'$2.js'");
}

const files: Files = new Map();
const { diagnostics } = program.emit(undefined, (file, text) => {
  const path = relative(outDir, file);
  files.set(path, Buffer.from(linked(text, path)));
});
if (diagnostics.length > 0)
  throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
writeFolder(outDir, files);
