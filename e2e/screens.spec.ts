import { expect } from '@playwright/test';
import { inspect } from './support/access.ts';
import { playOut, QUICK_WIN } from './support/moves.ts';
import { gather } from './support/player.ts';
import { test } from './support/players.ts';

const LONGEST = 'W'.repeat(20);

test('the pages outside a room suit everyone', async ({ server, player }) => {
  const ada = await player('Ada', server);
  const { page } = ada;
  await ada.arrive();
  await inspect(page, 'home');

  await ada.press('Play on this device');
  await page.getByRole('radio', { name: '4' }).check();
  await inspect(page, 'this-device');
  await ada.press('Close');
  await ada.press('Solitaire with house rules');
  await expect(page.getByRole('switch').first()).toBeVisible();
  await inspect(page, 'solitaire-rules');

  await ada.open('rules');
  await expect(ada.heading('How to play')).toBeVisible();
  await inspect(page, 'rules');

  await ada.open('settings');
  await expect(ada.heading('Settings')).toBeVisible();
  await inspect(page, 'settings');
  await ada.press('Play on another device');
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await inspect(page, 'transfer');

  await ada.open('r/K7M2PX');
  await expect(ada.heading('There is no such room')).toBeVisible();
  await inspect(page, 'no-room');

  await ada.arrive();
  await ada.button('Quick match').first().click();
  await expect(ada.heading('Quick match')).toBeVisible();
  await inspect(page, 'quick-match');
});

test('a room suits everyone, from the invitation to the result', async ({ server, player }) => {
  server.rig({ dice: QUICK_WIN });
  const host = await player(LONGEST, server);
  const guest = await player('Zoë', server);
  const late = await player('Late', server);
  const tv = await player('TV', server);
  const code = await gather('snakes', [host, guest]);
  await late.open(`r/${code}`);
  await expect(late.button('Join')).toBeVisible();
  await inspect(late.page, 'join');
  await expect(host.page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await inspect(host.page, 'lobby');
  await tv.open(`r/${code}/tv`);
  await expect(tv.page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await inspect(tv.page, 'tv-lobby');

  await host.start();
  await guest.press('Talk');
  await guest.page.getByLabel('Message', { exact: true }).fill('Mind the snake on 98!');
  await guest.press('Send');
  await guest.press('Close');
  await host.press('Talk, new messages');
  await inspect(host.page, 'talk');
  await host.press('Close');
  await host.press('Menu');
  await inspect(host.page, 'menu');
  await host.press('Close');
  await inspect(late.page, 'watching');
  await host.open();
  await expect(host.heading('Your games')).toBeVisible();
  await inspect(host.page, 'your-games');
  await host.page.getByRole('link', { name: code }).click();

  await playOut([host, guest]);
  await expect(guest.page.getByRole('region', { name: 'How the odds moved' })).toBeVisible();
  await inspect(guest.page, 'result');
  await inspect(tv.page, 'tv-result');
});
