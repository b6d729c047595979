import { expect } from '@playwright/test';

/** For what also runs under vitest, where Playwright has no config and gives up after five seconds. */
export const expectPage = expect.configure({ timeout: 40_000 });
