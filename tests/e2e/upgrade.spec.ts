import { expect } from '@playwright/test';
import { test } from './support/player-fixture.ts';

for (const [when, lateRoom] of [
  ['after', false],
  ['before', true],
] as const) {
  test(`scripts found missing ${when} the room is made still end in the dealt solitaire`, async ({
    player,
    server,
  }) => {
    const ann = await player('Ann', server);
    const { page } = ann;
    await ann.arrive();
    await page.waitForLoadState('networkidle');

    // Until the page loads again, it asks for the scripts of a build that is gone.
    let reloaded = false;
    page.on('request', (request) => (reloaded ||= request.isNavigationRequest()));
    const noticed = page.waitForResponse('**/healthz');
    const entered = page.waitForURL('**/r/*');
    await page.route('**/assets/*.js', async (route) => {
      if (reloaded) return route.continue();
      if (!lateRoom) await entered;
      await route.fulfill({ status: 404 });
    });
    if (lateRoom) await page.route('**/api/rooms', (route) => noticed.then(() => route.continue()));

    await ann.press('Play solitaire');
    await expect(ann.button(/^Draw/)).toBeVisible();
    expect(reloaded).toBe(true);
    await Promise.all([noticed, entered]);
  });
}
