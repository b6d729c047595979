// `npm run check:package`: installs the tarball in an empty folder, and plays a match against it.
// To save two minutes, the tarball's better-sqlite3 is given the binary that the checkout has.
// `-- --git` also installs the last commit from a git URL, with nothing spared: it compiles twice.
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { inCheckout } from '../build/folder.ts';
import { checkInstallation } from './installation.ts';
import { run } from './programs.ts';

const SQLITE = 'node_modules/better-sqlite3';

const { values } = parseArgs({ options: { git: { type: 'boolean' } } });
const scratch = mkdtempSync(join(tmpdir(), 'tumbletile-package-'));

async function install(name: string, ...args: string[]): Promise<string> {
  console.log(`Installing from the ${name}…`);
  const folder = join(scratch, name.replace(' ', '-'));
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...args], folder);
  return folder;
}

async function supplySqlite(folder: string): Promise<void> {
  const [ours, theirs] = [inCheckout(SQLITE), join(folder, SQLITE)];
  const manifest = (home: string): Buffer => readFileSync(join(home, 'package.json'));
  const binary = 'build/Release/better_sqlite3.node';
  if (manifest(ours).equals(manifest(theirs))) cpSync(join(ours, binary), join(theirs, binary));
  else await run('npm', ['rebuild', 'better-sqlite3'], folder);
}

try {
  await run('npm', ['pack', '--pack-destination', scratch], inCheckout('.'));
  const [tarball = ''] = readdirSync(scratch);
  const folder = await install('tarball', '--ignore-scripts', join(scratch, tarball));
  await supplySqlite(folder);
  await checkInstallation(folder);
  if (values.git)
    await checkInstallation(await install('git URL', `git+${pathToFileURL(inCheckout('.')).href}`));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
