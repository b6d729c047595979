// Adds up the reports that vitest and Playwright have left, which turbo restores for a cached task.
// The arguments name the stages that failed.
import { readFileSync } from 'node:fs';
import { reportFiles } from './reports.ts';

type Report =
  | { testResults: { status: string; assertionResults: { status: string }[] }[] }
  | {
      errors: unknown[];
      stats: { expected: number; unexpected: number; flaky: number; skipped: number };
    };

const count = { passed: 0, failed: 0, skipped: 0 };
for (const file of reportFiles()) {
  const report = JSON.parse(readFileSync(file, 'utf8')) as Report;
  if ('stats' in report) {
    count.passed += report.stats.expected;
    count.failed += report.stats.unexpected + report.stats.flaky + report.errors.length;
    count.skipped += report.stats.skipped;
    continue;
  }
  for (const { status, assertionResults: tests } of report.testResults) {
    for (const { status } of tests)
      count[status === 'passed' || status === 'failed' ? status : 'skipped']++;
    // A file that did not load, or whose set-up threw, has no failed test to show for it.
    if (status === 'failed' && !tests.some((test) => test.status === 'failed')) count.failed++;
  }
}

const stages = process.argv.slice(2);
for (const stage of stages) console.log(`Failed: ${stage}`);
// Nor has a failed build or lint.
const failed = Math.max(count.failed, stages.length);
const skipped = count.skipped > 0 ? `, ${count.skipped} skipped` : '';
console.log(`${count.passed} passed, ${failed} failed${skipped}`);
process.exitCode = failed > 0 ? 1 : 0;
