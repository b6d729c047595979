import { expect } from '@playwright/test';
import { playOut, QUICK_WIN } from './support/moves.ts';
import { gather, startMatch } from './support/player.ts';
import { test } from './support/players.ts';

test('a loosely typed code and a pasted link both join, and two Sams differ', async ({
  server,
  player,
}) => {
  const host = await player('Sam', server);
  const code = await host.create('snakes');
  const ways = [`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase(), `${server.url}/r/${code}`];
  for (const typed of ways) {
    const guest = await player('Sam', server);
    await guest.open();
    await guest.page.getByLabel('Room code').fill(typed);
    await guest.press('Join');
    await guest.sit();
  }
  await expect(host.seats).toHaveText([/^\s*Sam\s+you/, /^\s*Sam 2/, /^\s*Sam 3/]);
});

test('a bad code, an unknown room and an unknown page each get a sentence', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  await ada.open();
  await ada.page.getByLabel('Room code').fill('K7');
  await ada.press('Join');
  await expect(ada.page.getByLabel('Room code')).toHaveAccessibleDescription(
    /six letters and digits/,
  );
  await ada.page.getByLabel('Room code').fill('K7M2PX');
  await ada.press('Join');
  await expect(ada.page.getByText('No room has the code K7M2PX')).toBeVisible();
  await ada.open('nowhere');
  await expect(ada.heading('There is no such page')).toBeVisible();
  await ada.page.getByRole('link', { name: 'Back to the games' }).click();
  await expect(ada.button('Play solitaire')).toBeVisible();
});

test('odd names stay whole and stay text, and a full room can be watched', async ({
  server,
  player,
}) => {
  const names = ['<b>Sam</b>', 'محمد', '👨‍👩‍👧'];
  const [host] = await server.lobby('snakes', names);
  const li = await player('李明', server);
  await li.open(`r/${host!.code}`);
  await li.page.getByLabel('Your name').fill('\u200b\u200b');
  await li.press('Join');
  await expect(li.page.getByLabel('Your name')).toHaveAccessibleDescription(/something visible/);
  await li.sit();
  await expect(li.seats.locator('bdi')).toHaveText([...names, '李明']);

  const late = await player('Late', server);
  await late.arrive();
  await late.open(`r/${host!.code}`);
  await expect(late.page.getByText('This room is full.')).toBeVisible();
  await late.press('Watch');
  await expect(li.page.getByText('Watching: Late')).toBeVisible();
});

test('a rematch waits for everyone, and keeps the tally', async ({ server, player }) => {
  const ada = await player('Ada', server);
  const bo = await player('Bo', server);
  server.rig({ dice: QUICK_WIN });
  await startMatch('snakes', [ada, bo]);
  await expect(ada.page).toHaveTitle(/^Your turn/);
  await expect(bo.page).toHaveTitle(/^Ada’s turn/);
  await playOut([ada, bo]);
  await expect(ada.heading('You win!')).toBeFocused();
  await expect(bo.heading('Ada wins!')).toBeVisible();

  await ada.press('Rematch');
  await expect(ada.result).toContainText('Waiting for Bo');
  await expect(bo.result).toContainText('Ada wants a rematch');
  await bo.press('Rematch');
  for (const { result } of [ada, bo]) await expect(result).toBeHidden();
  await playOut([ada, bo]);
  await expect(bo.result.getByRole('row', { name: /Ada/ }).getByRole('cell')).toHaveText([
    '1',
    '2',
  ]);
});

test('the host’s house rules are shown to all, and remembered', async ({ server, player }) => {
  const ada = await player('Ada', server);
  const bo = await player('Bo', server);
  await gather('snakes', [ada, bo]);
  await expect(bo.button('Change game or rules')).toBeHidden();
  await ada.press('Change game or rules');
  await ada.page.getByRole('switch', { name: /six/i }).click();
  await ada.press('Play these rules');
  await expect(bo.page.getByRole('list', { name: 'House rules' })).toHaveText(/six/i);
  await ada.create('snakes');
  await expect(ada.page.getByRole('list', { name: 'House rules' })).toHaveText(/six/i);
});

test('the home page starts a solitaire in one tap, and other games in two', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  await ada.arrive();
  await ada.press('Play solitaire');
  await expect(ada.button(/^Draw/)).toBeVisible();

  await ada.page.goBack();
  await ada.button('Play a bot').first().click();
  await ada.press('Start');
  await expect(ada.seats).toHaveText([/Ada/, /Pip/]);

  await ada.page.goBack();
  await ada.press('Play on this device');
  await ada.press('Start');
  await expect(ada.button('Roll for Ada')).toBeVisible();
  await expect(ada.seats).toHaveText([/Ada/, /Player 2/]);

  await ada.page.goBack();
  await ada.press('Show all 3');
  await ada.page.getByRole('link', { name: /^Word solitaire/ }).click();
  await expect(ada.button(/^Draw/)).toBeVisible();
});

test('a match is played over plain HTTP under a base path, and its link is copied', async ({
  startServer,
  player,
}) => {
  const server = await startServer({ basePath: '/games', dice: QUICK_WIN });
  const site = { url: server.url.replace('127.0.0.1', 'kitchen.test') };
  const ada = await player('Ada', site);
  const bo = await player('Bo', site);
  const code = await gather('snakes', [ada, bo]);
  expect(await ada.page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);

  await ada.press('Copy link');
  await expect(ada.announcements).toContainText('Link copied.');
  await ada.press('Talk');
  const message = ada.page.getByLabel('Message', { exact: true });
  await message.press('ControlOrMeta+v');
  await expect(message).toHaveValue(`${site.url}/r/${code}`);
  await ada.press('Close');

  await ada.start();
  await playOut([ada, bo]);
  await expect(bo.heading('Ada wins!')).toBeVisible();
});
