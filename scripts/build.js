// `npm run build`, and `prepare`. It is plain JavaScript, since it may run before any tool is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const turbo = 'node_modules/turbo/bin/turbo';

function run(script, args, env) {
  const options = { stdio: 'inherit', env: { ...process.env, ...env } };
  const { status } = spawnSync(process.execPath, [script, ...args], options);
  if (status !== 0) process.exit(status ?? 1);
}

/** With scripts off, and with what is installed left in place: SQLite's binary may be among it. */
function npm(...args) {
  run(process.env.npm_execpath, [...args, '--ignore-scripts', '--no-save', '--no-audit'], {
    npm_config_global: 'false',
    npm_config_location: 'project',
    npm_config_dry_run: 'false',
  });
}

// On any other, npm leaves out the bundler's binary and says nothing.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Tumbletile cannot be built on Node ${process.versions.node}, so install Node 24 from https://nodejs.org and try again.`,
  );
  process.exit(1);
}

// turbo restores a cached build over the last one, whose files must not be packed with it.
if (process.env.npm_command === 'pack') {
  for (const folder of ['dist', 'apps/web/dist']) rmSync(folder, { recursive: true, force: true });
}

// `--omit=dev`, NODE_ENV=production and a global install from git all leave the tools out.
const lacksTools = !existsSync(turbo);
// Working from a lockfile, npm before 12 tries to compile this package though it has its binaries,
// and drops it if there is no Python.
const lacksSqlite = process.versions.napi >= 10 && !existsSync('node_modules/better-sqlite3-13');
if (lacksTools || lacksSqlite) npm('install', '--include=dev');
run(turbo, ['run', 'build', ...process.argv.slice(2)], { TURBO_TELEMETRY_DISABLED: '1' });
if (lacksTools) npm('prune', '--omit=dev');
