import { defineConfig } from '@playwright/test';
import { PSEUDO_LANGUAGE } from '@tumbletile/messages';
import { launchOptions } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  outputDir: 'test-results/playwright',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Long enough for a machine that is running the other tests too.
  timeout: 240_000,
  expect: { timeout: 40_000 },
  reporter: [['list'], ['json', { outputFile: 'tests/test-results/playwright.report.json' }]],
  projects: [
    // The longest come first. Their checks of layout are made on text that is 40% longer.
    {
      name: 'screens',
      testMatch: 'screens/*.spec.ts',
      use: { locale: process.env.SCREENSHOTS ? 'en-GB' : PSEUDO_LANGUAGE },
    },
    { name: 'play', testIgnore: 'screens/**' },
  ],
  use: { launchOptions, viewport: { width: 390, height: 844 }, actionTimeout: 40_000 },
});
