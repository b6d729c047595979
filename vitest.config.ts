// For a run from the root, and for each workspace's own.
import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['**/*.test.ts'],
    // These need a PostgreSQL or an installed package, and have commands of their own.
    exclude: [...defaultExclude, 'tests/**', 'test-results/**', '**/src/postgres/**'],
    // Nothing is mocked and a server keeps no module state, so files can share what they import.
    isolate: false,
    setupFiles: [fileURLToPath(new URL('scripts/seed-properties.ts', import.meta.url))],
    reporters: ['default', ['json', { outputFile: 'test-results/vitest.report.json' }]],
    // A long run of fuzz tests takes as long as it takes.
    testTimeout: process.env.FUZZ_RUNS ? 0 : 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 40_000, interval: 10 } },
  },
});
