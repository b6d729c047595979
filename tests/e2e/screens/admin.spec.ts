import { expect } from '@playwright/test';
import { setPuzzle } from '@tumbletile/daily/server/testing/puzzles.ts';
import { enter, ManualClock, playActions, throwDice } from '@tumbletile/server/testing';
import { inspect } from '../support/inspection.ts';
import { test } from '../support/player-fixture.ts';

const adminToken = '9f2c41d7e0b35a68c1d4';

test('the admin sees the server, tells everyone, and removes what should go', async ({
  startServer,
  player,
}) => {
  const server = await startServer({ adminToken, clock: new ManualClock() });
  await throwDice(await server.match('snakes', ['Ana', 'Ben']));
  await setPuzzle(server.services.store, '2030-06-15', ['CAT', 'DOG']);
  const rude = await server.guest();
  await playActions(await enter(server, rude, '/api/dailies/2030-06-15/play', 'Smelly Sam'), [
    'give-up',
  ]);
  await rude.api.request('POST', '/api/lists', { title: 'Mean words', words: ['fool', 'twit'] });
  const [host] = await server.lobby('words', ['Cy']);
  server.services.logger.warn('A backup is overdue.');
  const di = await player('Di', server);
  await di.join(host!.code);

  const admin = await player('Admin', server);
  const { page } = admin;
  const addresses: string[] = [];
  page.on('request', (request) => addresses.push(request.url()));
  await admin.open('admin');
  await page.getByLabel('Admin token').fill('a wrong guess é');
  await admin.press('Sign in');
  await expect(page.getByRole('main')).toContainText('That is not the admin token.');
  await page.getByLabel('Admin token').fill(adminToken);
  await admin.press('Sign in');

  const now = page.getByRole('region', { name: 'Playing now' });
  await expect(now).toContainText('5 people in 3 rooms');
  await expect(now.getByRole('listitem')).toHaveCount(3);
  await expect(page.getByRole('region', { name: 'Matches a day' })).toContainText(
    'Last 30 days: 2.',
  );
  await expect(page.getByRole('region', { name: 'Recent errors' })).toContainText(
    'A backup is overdue.',
  );
  await inspect(page, 'admin');

  await page.getByLabel('Notice, such as').fill('Back at six');
  await admin.press('Post the notice');
  const notice = di.page.getByRole('complementary', { name: 'Notice' });
  await expect(notice).toContainText('Back at six');
  await inspect(di.page, 'notice');
  await admin.press('Take it down');
  await expect(notice).toBeHidden();

  const finder = page.getByRole('region', { name: 'Find and remove' });
  await finder.getByRole('radio', { name: 'Standings' }).check();
  await finder.getByRole('button', { name: 'Smelly Sam' }).click();
  await admin.press('Remove the name');
  await expect(finder).toContainText('Nothing found.');
  await finder.getByRole('radio', { name: 'Lists' }).check();
  await finder.getByRole('button', { name: 'Mean words' }).click();
  await admin.press('Delete its guest…');
  await admin.press('Delete the guest');
  await expect(finder).toContainText('Nothing found.');
  await expect(rude.api.me()).rejects.toMatchObject({ code: 'unauthorized' });

  await finder.getByRole('radio', { name: 'Rooms' }).check();
  await finder.getByRole('textbox').fill(host!.code.toLowerCase());
  await admin.press('Search');
  await expect(finder.getByRole('listitem')).toHaveCount(1);
  await finder.getByRole('button', { name: host!.code }).click();
  await inspect(page, 'admin-room');
  await admin.press('Close the room');
  await expect(di.heading('There is no such room')).toBeVisible();
  await expect(now).not.toContainText(host!.code);
  expect(addresses.join()).not.toContain(adminToken);
});

test('a private server asks once and carries on, and asks a friend nothing', async ({
  startServer,
  player,
}) => {
  const server = await startServer({ passphrase: 'blue moon' });
  const [ada, ben] = [await player('Ada', server), await player('Ben', server)];
  const phrase = ada.page.getByRole('textbox', { name: 'Passphrase' });
  await ada.arrive();
  await ada.press('Play with friends');
  await expect(phrase).toBeFocused();
  await ada.press('Close');
  await expect(ada.announcements).toContainText('This server is private');

  await ada.press('Play with friends');
  await phrase.fill('red moon');
  await ada.press('Continue');
  await expect(ada.dialog).toContainText('That is not the passphrase.');
  await inspect(ada.page, 'passphrase');
  await phrase.fill('blue moon');
  await phrase.press('Enter');
  await expect(ada.seats).toHaveCount(1);

  await ben.join(ada.code);
  await expect(ada.seats).toHaveCount(2);
  await ada.create('snakes');
});
