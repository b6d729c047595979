import type { Page } from '@playwright/test';

/**
 * Stops the page's installed clock, so that timers and frames run only with `clock.runFor`. Fixing
 * the time first lets it stop with no jump ahead, which a socket would take for a dead link.
 */
export async function freezeClock(page: Page): Promise<void> {
  const now = Date.now();
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
}
