import { expect } from '@playwright/test';
import { ManualClock } from '@tumbletile/server/testing';
import { playOut, QUICK_WIN, roll } from './support/snakes-moves.ts';
import { gather, startMatch } from './support/player.ts';
import { test } from './support/player-fixture.ts';

/** Four throws for the order, then the first seat's shortest way while the other three creep. */
const FIRST_OF_FOUR = [
  6,
  4,
  3,
  2,
  ...[3, 6, 6, 2, 6, 6].flatMap((die, round) => [die, ...Array(3).fill(round === 2 ? 2 : 1)]),
  4,
];

test('a tablet with two seats, a phone, a bot and a TV play, then change game', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: FIRST_OF_FOUR });
  const tablet = await player('Mum', server, { viewport: { width: 1024, height: 768 } });
  const phone = await player('Gran', server);
  const tv = await player('TV', server, { viewport: { width: 1280, height: 720 } });
  const code = await gather('snakes', [tablet, phone]);
  await tv.open(`r/${code}/tv`);
  await expect(
    tv.page.getByRole('img', { name: `Room code ${[...code].join(' ')}` }),
  ).toBeVisible();
  await tablet.press('Add a player here');
  await expect(tablet.dialog.getByLabel('Name')).toBeFocused();
  // A selection that is dragged past the dialog's edge must not close it.
  await tablet.dialog.getByLabel('Name').hover();
  await tablet.page.mouse.down();
  await tablet.page.mouse.move(5, 5);
  await tablet.page.mouse.up();
  await tablet.dialog.getByLabel('Name').fill('Kit');
  await tablet.press('Sit down');
  await tablet.press('Add a bot');
  await expect(tv.seats).toHaveText([/Mum\s+host/, /Gran/, /Kit/, /Pip\s+bot/]);

  await tablet.start();
  await tablet.press('Roll for Mum');
  await roll(phone);
  await tablet.press('Roll for Kit');
  await playOut([tablet, phone]);
  for (const screen of [tablet, phone, tv]) await expect(screen.heading('Mum wins!')).toBeVisible();

  await tablet.press('Change game');
  await tablet.page.getByRole('radio', { name: 'Word solitaire' }).check();
  await tablet.press('Play these rules');
  await expect(tablet.announcements).toContainText('Kit sits this game out');
  await expect(phone.seats).toHaveText([/Mum.*1 win/, /Gran/, /Pip/]);
  await tablet.start();
  await phone.press(/^Draw/);
  await expect(phone.page.getByRole('img', { name: /^Playable tile/ })).toBeVisible();
  await expect(tv.page.getByRole('list', { name: 'Scoreboard' }).getByRole('listitem')).toHaveCount(
    3,
  );
});

test('when the host goes, a player takes over, and a bot keeps the seat warm', async ({
  startServer,
  player,
}) => {
  const clock = new ManualClock();
  const server = await startServer({ clock, dice: QUICK_WIN });
  const ada = await player('Ada', server);
  const bo = await player('Bo', server);
  const code = await startMatch('snakes', [ada, bo]);
  await ada.page.goto('about:blank');
  await expect(bo.page.getByRole('banner').getByText('Ada is away.')).toBeVisible();
  clock.advance(20_000);
  await expect(bo.announcements).toContainText('You are now the host.');
  await bo.press('Hand to a bot');
  await expect(bo.announcements).toContainText('A bot is playing for Ada.');
  clock.advance(5000);
  await roll(bo);

  await ada.open(`r/${code}`);
  await expect(ada.seats).toHaveCount(2);
  clock.advance(0);
  await expect(bo.announcements).toContainText('Ada is back.');
  await roll(ada);
  await expect(bo.page).toHaveTitle(/^Your turn/);
});

test('the host gives a seat back to a player who returns in another browser', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const bo = await player('Bo', server);
  const code = await startMatch('snakes', [ada, bo]);
  await roll(ada);
  await bo.page.close();

  const again = await player('Bo', server);
  await again.open(`r/${code}`);
  await again.press('Had a seat?');
  await expect(again.button(/^Roll/)).toBeHidden();
  await again.page.getByLabel('Your name').fill('Bo');
  await again.press('Tell the host');
  await expect(ada.page.getByRole('banner').getByText(/^Bo is here without a seat/)).toBeVisible();
  await again.press('Had a seat?');
  await again.page.getByLabel('Your name').fill('Bo again');
  await again.press('Tell the host');
  await ada.press('Fill the seat');
  await ada.press('Give seat to Bo again');
  await expect(again.page).toHaveTitle(/^Your turn/);
  await expect(again.button(/^Roll/)).toBeEnabled();

  // The button that was pressed has gone, and so has the one that opened the menu.
  await expect(ada.dialog).toBeFocused();
  await ada.press('Close');
  await expect(ada.page.getByRole('main')).toBeFocused();
  await ada.press('Menu');
  await ada.press('Start a clock');
  await expect(again.announcements).toContainText('A clock has been started: 20 seconds a turn.');
  await expect(again.page.getByRole('timer')).toBeVisible();
});

test('the host removes a player and locks the room, and a player can leave', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const bo = await player('Bo', server);
  const cy = await player('Cy', server);
  await gather('snakes', [ada, bo, cy]);
  await ada.press('Menu');
  await ada.page.getByRole('switch', { name: 'Lock the room' }).click();
  await ada.press('Close');
  await ada.press('Remove Bo');
  await ada.press('Remove');
  await expect(bo.page.getByText('The host has locked this room.')).toBeVisible();

  await ada.press('Menu');
  await ada.press('Leave');
  await ada.press('Give up my seat');
  await expect(ada.button('Play solitaire')).toBeVisible();
  await expect(cy.seats).toHaveText([/Cy\s+you · host/]);
});

test('people chat and emote, mute each other, and the host turns chat off', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const bo = await player('Bo', server);
  await gather('words', [ada, bo]);
  const heard = ada.page.getByRole('region', { name: 'Messages' });
  const message = bo.page.getByLabel('Message', { exact: true });
  await ada.press('Talk');
  await bo.press('Talk');
  await message.fill('<i>hello</i>');
  await bo.press('Send');
  await expect(heard).toContainText('<i>hello</i>');

  await ada.press('Mute Bo');
  await message.fill('Anyone there?');
  await bo.press('Send');
  await expect(bo.announcements).toContainText('Anyone there?');
  await ada.press('Good luck!');
  await expect(bo.page.getByRole('region', { name: 'Messages' })).toContainText('Good luck!');
  await expect(ada.announcements).toContainText('Ada says: Good luck!');
  await expect(ada.page.getByText('Anyone there?')).toHaveCount(0);

  await ada.press('Menu');
  await ada.page.getByRole('switch', { name: 'Text chat' }).click();
  await expect(bo.page.getByText('The host has turned text chat off.')).toBeVisible();
});

test('quick match seats strangers together, and offers a bot to one who is alone', async ({
  startServer,
  player,
}) => {
  const clock = new ManualClock();
  const server = await startServer({ clock });
  const ada = await player('Ada', server);
  const bo = await player('Bo', server);
  for (const stranger of [ada, bo]) {
    await stranger.arrive();
    await stranger.moreWays('snakes');
    await stranger.press('Quick match');
  }
  await expect(ada.seats).toHaveCount(2);
  await expect(bo.page.getByRole('timer', { name: 'Time until the start' })).toBeVisible();
  clock.advance(15_000);
  await expect(bo.button('Roll')).toBeVisible();

  await ada.page.clock.install();
  await ada.open();
  await ada.moreWays('words');
  await ada.press('Quick match');
  await expect(ada.page.getByText('Looking for players…')).toBeVisible();
  await ada.page.clock.fastForward(10_000);
  await ada.press('Play a bot instead');
  await expect(ada.page.getByRole('list', { name: 'Rivals' })).toContainText('Pip');
});

test('a one-time link carries a guest to another device, where it can be deleted', async ({
  server,
  player,
}) => {
  const phone = await player('Ada', server);
  const laptop = await player('Ada', server);
  const code = await phone.create('snakes');
  await phone.open('settings');
  await phone.press('Play on another device');
  const link = await phone.page.getByRole('textbox', { name: 'One-time link' }).inputValue();

  await laptop.page.goto(link);
  await laptop.page.route('**/api/transfers/claim', (route) => route.abort(), { times: 1 });
  await laptop.press('Bring my games');
  await expect(laptop.announcements).toContainText('No Tumbletile server answered');
  await laptop.press('Bring my games');
  await expect(laptop.page.getByLabel('Your name')).toHaveValue('Ada');
  await laptop.page.getByRole('link', { name: code }).click();
  await expect(laptop.seats).toHaveText([/Ada\s+you/]);
  await laptop.page.goto(link);
  await laptop.press('Bring my games');
  await expect(laptop.heading('That link did not work')).toBeVisible();

  await laptop.open('settings');
  await laptop.press('Delete my guest');
  await laptop.press('Delete for good');
  await expect(laptop.announcements).toContainText('Your guest is deleted.');
  await phone.open(`r/${code}`);
  await expect(phone.button('Join')).toBeVisible();
});
