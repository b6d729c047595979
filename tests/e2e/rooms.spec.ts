import { expect } from '@playwright/test';
import { NO_RATE_LIMITS } from '@tumbletile/server-kit';
import { playOut, QUICK_WIN } from './support/snakes-moves.ts';
import { gather, startMatch } from './support/player.ts';
import { test } from './support/player-fixture.ts';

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

test('a first-time visitor can join before the socket has connected', async ({
  server,
  player,
}) => {
  const [host] = await server.lobby('snakes', ['Ada']);
  const bo = await player('Bo', server);
  await bo.page.route('**/socket.io/**', (route) => route.abort());
  await bo.open(`r/${host!.code}`);
  await expect(bo.page.getByText('Ada is at the table.')).toBeVisible();
  await bo.page.getByLabel('Your name').fill('Bo');
  await bo.press('Join');
  await bo.page.unrouteAll();
  await expect(bo.seats).toHaveText([/Ada/, /Bo/]);
});

test('a visitor who is turned away for now is told why, and let in when there is space', async ({
  startServer,
  player,
}) => {
  const server = await startServer({ limits: { ...NO_RATE_LIMITS, connectionsPerRoom: 1 } });
  const [ada] = await server.lobby('snakes', ['Ada']);
  const bo = await player('Bo', server);
  await bo.open(`r/${ada!.code}`);
  await expect(
    bo.page.getByText('This room has as many connections as it can take.'),
  ).toBeVisible();
  ada!.close();
  await expect(bo.button('Join')).toBeVisible();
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
  server.fixOutcomes({ dice: QUICK_WIN });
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
    '100',
    '2',
  ]);

  for (const choice of ['Menu', 'Leave', 'Give up my seat']) await ada.press(choice);
  await expect(bo.result.getByRole('link', { name: 'Back to the games' })).toBeVisible();
  await expect(bo.button('Rematch')).toBeHidden();
});

test('a newcomer takes a seat after a match, and is in the next', async ({ server, player }) => {
  const [ada] = await server.match('words', ['Ada']);
  await ada!.must(ada!.moveCommand({ type: 'give-up' }, 0));
  const bo = await player('Bo', server);
  await bo.open(`r/${ada!.code}`);
  await expect(bo.heading('Ada scored 0')).toBeVisible();
  await bo.page.getByLabel('Your name').fill('Bo');
  await bo.press('Take a seat');
  await bo.press('Rematch');
  await ada!.must({ type: 'rematch' });
  await expect(bo.page.getByRole('list', { name: 'Rivals' })).toContainText('Ada');
});

test('each match has a nonce from this device, also after a change of rules', async ({
  server,
  player,
}) => {
  const [ada] = await server.lobby('words', ['Ada']);
  const bo = await player('Bo', server);
  await bo.join(ada!.code);
  const nonces: string[] = [];
  for (const match of [1, 2]) {
    await ada!.must({ type: 'start' });
    await ada!.until(({ room }) => room.phase === 'playing');
    await ada!.must(ada!.moveCommand({ type: 'give-up' }, 0));
    await bo.press('Give up');
    await bo.press('End my game');
    await expect(bo.page.getByText('Deck verified').first()).toBeVisible();
    const replay = await bo.page.request.get(`${server.url}/api/rooms/${ada!.code}/replay`);
    nonces.push((await replay.json()).nonces[1]);
    if (match === 2) break;
    await ada!.must({ type: 'configure', game: 'words', options: { tiles: 10 } });
    // The server takes one socket's commands in order, so this comes after the nonce.
    await expect(bo.page.getByRole('region', { name: 'Invite' })).toBeVisible();
    await bo.press('Talk');
    await bo.press('Hello!');
    await expect(bo.announcements).toContainText('Bo says');
  }
  expect(new Set(nonces).size).toBe(2);
  for (const nonce of nonces) expect(nonce).toMatch(/^[\da-f]{32}$/);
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
  await ada.page.evaluate(() => localStorage.setItem('tumbletile:options:words', '{"bygone":1}'));
  await ada.press('Play solitaire');
  await expect(ada.button(/^Draw/)).toBeVisible();

  await ada.page.goBack();
  await ada.moreWays('snakes');
  await ada.press('Play a bot');
  await expect(ada.seats).toHaveText([/Ada/, /Pip/]);

  await ada.page.goBack();
  await ada.moreWays('snakes');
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
