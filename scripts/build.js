// `npm run build`, and `prepare`. It is plain JavaScript, since it may run before any tool is installed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('..', import.meta.url));
const turbo = fileURLToPath(new URL('../node_modules/turbo/bin/turbo', import.meta.url));

function run(script, args, env) {
  const options = { cwd, stdio: 'inherit', env: { ...process.env, ...env } };
  const { status } = spawnSync(process.execPath, [script, ...args], options);
  if (status !== 0) process.exit(status ?? 1);
}

// An install from a git URL may prepare a clone that has no development dependencies.
if (!existsSync(turbo)) {
  run(process.env.npm_execpath, ['ci', '--include=dev', '--ignore-scripts'], {
    npm_config_global: 'false',
    npm_config_location: 'project',
  });
}

run(turbo, ['run', 'build', ...process.argv.slice(2)], { TURBO_TELEMETRY_DISABLED: '1' });
