// `npm test`. Every stage runs even if one before it fails, so that one run shows all that is wrong.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { launchOptions } from './chromium.ts';

const reports = 'test-results/reports';
const stages = [
  'npm run build',
  'npm run lint',
  'npm run typecheck',
  `vitest run --reporter=default --reporter=json --outputFile=${reports}/vitest.json`,
  ...(launchOptions.executablePath ? [] : ['playwright install chromium']),
  'playwright test --reporter=list,json',
];

rmSync(reports, { recursive: true, force: true });
const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: `${reports}/playwright.json` };
const failures = stages.filter((stage) => {
  console.log(`\n$ ${stage}`);
  return spawnSync(stage, { shell: true, stdio: 'inherit', env }).status !== 0;
});

for (const stage of failures) console.error(`Failed: ${stage}`);
await import('./count-tests.ts');
process.exitCode = failures.length > 0 ? 1 : 0;
