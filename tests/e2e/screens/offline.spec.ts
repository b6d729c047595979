import { expect } from '@playwright/test';
import { inspect } from '../support/inspection.ts';
import { test, WITH_WORKER } from '../support/offline.ts';

test('the offer of offline play suits everyone', async ({ server, player }) => {
  const ada = await player('Ada', server, WITH_WORKER);
  const { page } = ada;
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await ada.open();
  await expect(ada.button('Download for offline play')).toBeVisible();
  await inspect(page, 'offline-offer', ada.button('Not now'));
  await ada.press('Not now');
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByText('This device saves data')).toBeVisible();
});
