// `npm test`. Every task runs even if another fails, so that one run shows all that is wrong.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { launchOptions } from './chromium.ts';
import { reportFiles } from './reports.ts';

const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' };
const run = (command: string): boolean =>
  spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;

for (const file of reportFiles()) rmSync(file);
if (!launchOptions.executablePath) run('playwright install chromium');
const passed = run(`turbo run lint typecheck test --continue ${process.argv.slice(2).join(' ')}`);
process.exitCode = run(`tsx scripts/count-tests.ts ${passed ? '' : 'turbo'}`) ? 0 : 1;
