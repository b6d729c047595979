import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const TSX = createRequire(import.meta.url).resolve('tsx/cli');
const COUNT = fileURLToPath(new URL('count-tests.ts', import.meta.url));

const file = (status: string, ...tests: string[]) => ({
  testResults: [{ status, assertionResults: tests.map((status) => ({ status })) }],
});
const browsers = { errors: [], stats: { expected: 5, unexpected: 0, flaky: 0, skipped: 0 } };

test.each([
  { unit: file('passed', 'passed', 'skipped'), stages: [], count: '6 passed, 0 failed, 1 skipped' },
  { unit: file('failed', 'failed', 'failed'), stages: ['unit'], count: '5 passed, 2 failed' },
  { unit: file('failed'), stages: [], count: '5 passed, 1 failed' },
  { unit: file('passed', 'passed'), stages: ['lint'], count: '6 passed, 1 failed' },
])('$count, with these stages failing: $stages', ({ unit, stages, count }) => {
  const cwd = mkdtempSync(join(tmpdir(), 'tumbletile-count-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [workspace, report] of Object.entries({ 'packages/a': unit, tests: browsers })) {
    mkdirSync(join(cwd, workspace, 'test-results'), { recursive: true });
    writeFileSync(join(cwd, workspace, 'test-results/a.report.json'), JSON.stringify(report));
  }
  const { stdout, status } = spawnSync(process.execPath, [TSX, COUNT, ...stages], {
    cwd,
    encoding: 'utf8',
  });
  expect(stdout.trim().split('\n').at(-1)).toBe(count);
  expect(status).toBe(count.includes(' 0 failed') ? 0 : 1);
});
