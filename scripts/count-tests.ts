// Adds up the reports that vitest and Playwright have left.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

type Report =
  | { numPassedTests: number; numFailedTests: number; numPendingTests: number }
  | { stats: { expected: number; unexpected: number; flaky: number; skipped: number } };

const folder = 'test-results/reports';
let [passed, failed, skipped] = [0, 0, 0];
for (const file of existsSync(folder) ? readdirSync(folder) : []) {
  const report = JSON.parse(readFileSync(join(folder, file), 'utf8')) as Report;
  passed += 'stats' in report ? report.stats.expected : report.numPassedTests;
  failed +=
    'stats' in report ? report.stats.unexpected + report.stats.flaky : report.numFailedTests;
  skipped += 'stats' in report ? report.stats.skipped : report.numPendingTests;
}
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
