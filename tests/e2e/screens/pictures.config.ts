// `npm run screenshots`: the accessibility tests, taking screenshots in place of their checks.
import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';
import tests from '../../../playwright.config.ts';

process.env.SCREENSHOTS ??= fileURLToPath(new URL('../../../screenshots', import.meta.url));

export default defineConfig({
  ...tests,
  testDir: '.',
  // Replaced and not merged: the tests' own projects would leave out the README's pictures.
  projects: [
    { name: 'screens', testMatch: ['*.spec.ts', '*.pictures.ts'], use: { locale: 'en-GB' } },
  ],
  outputDir: '../../test-results/pictures',
  timeout: 600_000,
});
