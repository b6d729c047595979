// `npm run screenshots`: the tour that tests access, taking pictures in place of its checks.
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
