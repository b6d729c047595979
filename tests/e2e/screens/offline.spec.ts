import { expect } from '@playwright/test';
import { inspect } from '../support/inspection.ts';
import { expectKept, playABot, test, WITH_WORKER } from '../support/offline.ts';
import { board } from '../support/snakes-screen.ts';

test('offline play suits everyone', async ({ server, player, proxyFor }) => {
  const proxy = await proxyFor(server);
  const ada = await player('Ada', proxy, WITH_WORKER);
  const { page } = ada;
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await ada.open();
  await expect(ada.button('Download for offline play')).toBeVisible();
  await inspect(page, 'offline-offer', ada.button('Not now'));
  await ada.press('Download for offline play');
  await expectKept(ada);

  proxy.intercept = () => 502;
  await playABot(ada);
  await expect(board(ada)).toBeVisible();
  await ada.open();
  await expect(page.getByRole('link', { name: /On this device/ })).toBeVisible();
  await inspect(page, 'offline-games');
});
