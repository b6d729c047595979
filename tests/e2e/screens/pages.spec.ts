import { expect } from '@playwright/test';
import { inspect } from '../support/inspection.ts';
import { test } from '../support/player-fixture.ts';

const leaveUnanswered = (): undefined => undefined;

test('the pages outside a room suit everyone', async ({ server, player }) => {
  const ada = await player('Ada', server);
  const { page } = ada;
  await ada.open();
  await expect(page.getByLabel('Your name')).not.toBeEmpty();
  await expect(page.getByRole('main'), 'a focused field opens a phone’s keyboard').toBeFocused();
  await inspect(page, 'home');

  await ada.moreWays('snakes');
  await ada.press('Play on this device');
  await page.getByRole('radio', { name: '4' }).check();
  await inspect(page, 'this-device');
  await ada.press('Close');
  await ada.moreWays('words');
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
  await page.goto(await page.getByRole('textbox', { name: 'One-time link' }).inputValue());
  await expect(ada.button('Bring my games')).toBeVisible();
  await inspect(page, 'carry');

  await ada.open();
  await ada.moreWays('snakes');
  await ada.press('Quick match');
  await expect(ada.heading('Quick match')).toBeVisible();
  await inspect(page, 'quick-match');
});

test('waiting and trouble suit everyone', async ({ server, player }) => {
  const ada = await player('Ada', server);
  const { page } = ada;
  await ada.open('r/K7M2PX');
  await expect(ada.heading('There is no such room')).toBeVisible();
  await inspect(page, 'no-room');

  await ada.open('nowhere');
  await expect(ada.heading('There is no such page')).toBeVisible();
  await inspect(page, 'no-page');

  await ada.open('replay/abc123');
  await expect(page.getByText('There is no replay at this link.')).toBeVisible();
  await inspect(page, 'no-replay');

  const [host] = await server.lobby('snakes', ['Ana', 'Ben', 'Cy', 'Di']);
  await ada.open(`r/${host!.code}`);
  await expect(page.getByText('This room is full.')).toBeVisible();
  await inspect(page, 'full-room');

  await page.route('**/api/dailies**', (route) => route.abort());
  await ada.open('daily');
  await expect(ada.heading('The puzzle did not arrive')).toBeVisible();
  await inspect(page, 'no-connection');

  await page.route('**/api/replays/*', leaveUnanswered);
  await ada.open('replay/abc123');
  await expect(page.getByRole('banner')).toBeVisible();
  await expect(ada.heading('Loading…')).toBeVisible();
  await inspect(page, 'loading-content');

  await page.route('**/RulesPage-*.js', leaveUnanswered);
  await page.goto(`${server.url}/rules`, { waitUntil: 'commit' });
  await expect(page.getByText('Loading…')).toBeVisible();
  await inspect(page, 'loading');
});
