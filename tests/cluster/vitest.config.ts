import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: fileURLToPath(new URL('../..', import.meta.url)),
    include: [
      'tests/cluster/**/*.test.ts',
      'packages/store/src/{,queries/,postgres/}*.test.ts',
      'packages/*/server/**/tables.test.ts',
      'apps/server/src/testing/formats/*.test.ts',
    ],
    globalSetup: ['tests/cluster/global-setup.ts'],
    setupFiles: ['scripts/seed-properties.ts'],
    // Each file runs a database and several servers of its own.
    maxWorkers: 1,
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 40_000, interval: 25 } },
  },
});
