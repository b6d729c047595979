import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [
      '{apps,packages}/*/{src,rules,solver,server,web,terminal}/**/*.test.ts',
      'examples/*.test.ts',
      'scripts/**/*.test.ts',
    ],
    // These need a PostgreSQL, which `npm run test:cluster` starts.
    exclude: ['packages/store/src/postgres/**'],
    setupFiles: ['scripts/seed-properties.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
});
