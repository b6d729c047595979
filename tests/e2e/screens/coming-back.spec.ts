import { expect } from '@playwright/test';
import { inspect } from '../support/inspection.ts';
import { test } from '../support/player-fixture.ts';
import { seatAll } from '../support/rivals.ts';

test('the recovery key and a leisurely room suit everyone', async ({ server, player }) => {
  const ada = await player('Ada', server);
  const { page } = ada;
  const [own, ben] = await seatAll(server, 'snakes', ada, ['Ben']);
  server.fixOutcomes({ dice: [1, 6] });
  await ben!.must({ type: 'settings', leisurely: true });
  await own!.must(own!.moveCommand({ type: 'roll' }));
  await ben!.must(ben!.moveCommand({ type: 'roll' }));
  ben!.close();
  await page.reload();
  await expect(page.getByRole('region', { name: 'Since you left' })).toBeVisible();
  await expect(ada.button('Nudge')).toBeVisible();
  await inspect(page, 'leisurely');

  await ada.open('settings');
  await ada.press('Make a recovery key');
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await inspect(page, 'recovery-card');
  await ada.press('Close');
  await expect(ada.button('Replace my key')).toBeVisible();
  await inspect(page, 'devices', page.getByRole('list', { name: 'Your devices' }));

  const { api } = await server.guest();
  const { key } = await api.request<{ key: string }>('POST', '/api/me/recovery-key', {
    name: 'Cy',
  });
  await ada.open(`recover#${key}`);
  await expect(ada.button('Switch')).toBeVisible();
  await inspect(page, 'recover');
});
