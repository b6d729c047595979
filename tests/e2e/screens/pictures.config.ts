// `npm run screenshots`: the accessibility tests, taking screenshots in place of their checks.
import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';
import tests from '../../../playwright.config.ts';

process.env.SCREENSHOTS ??= fileURLToPath(new URL('../../../screenshots', import.meta.url));

export default defineConfig(tests, {
  testDir: '.',
  testMatch: ['*.spec.ts', '*.pictures.ts'],
  outputDir: '../../test-results/pictures',
  timeout: 600_000,
});
