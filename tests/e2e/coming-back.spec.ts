import { rmSync } from 'node:fs';
import { expect } from '@playwright/test';
import { startPushService } from '@tumbletile/alerts/testing';
import { createApi } from '@tumbletile/client';
import { enter, ManualClock, scratchFolder, startTestServer } from '@tumbletile/server/testing';
import type { TestGuest, TestServer } from '@tumbletile/server/testing';
import { freePort } from '@tumbletile/server/testing/free-port';
import { test } from './support/player-fixture.ts';
import type { Player } from './support/player.ts';
import { webRoot } from './support/server-fixtures.ts';
import { roll } from './support/snakes-moves.ts';

const DAY = 24 * 60 * 60 * 1000;

/** As a browser that the first release made a guest in: it has a token, and no cookie. */
async function arriveAs(player: Player, { id, token }: Omit<TestGuest, 'api'>): Promise<void> {
  const { page, name, url } = player;
  await page.goto(`${url}/healthz`);
  await page.evaluate((stored) => Object.assign(localStorage, stored), {
    [`tumbletile:guest:${new URL(`${url}/`).pathname}`]: JSON.stringify({ id, token }),
    'tumbletile:name': JSON.stringify(name),
  });
  await player.open();
}

async function cookieOf({ page }: Player): Promise<string | undefined> {
  return (await page.context().cookies())[0]?.value;
}

async function wipeStorage(player: Player): Promise<void> {
  await player.page.goto(`${player.url}/healthz`);
  await player.page.evaluate(() => localStorage.clear());
  await player.open();
}

async function typeInCodeField(player: Player, text: string): Promise<void> {
  await player.page.getByLabel('Room code').fill(text);
  await player.press('Join');
}

test('with storage wiped the streak is still there, until Not me or deleting', async ({
  startServer,
  player,
}) => {
  const clock = new ManualClock();
  const server = await startServer({ clock, basePath: '/games' });
  const guest = await server.guest();
  const daily = await enter(server, guest, '/api/dailies/2030-06-15/play', 'Ada');
  await daily.must(daily.moveCommand({ type: 'give-up' }));
  const ada = await player('Ada', server, { timezoneId: 'UTC' });
  const { page } = ada;
  await page.clock.setFixedTime(clock.now());
  await arriveAs(ada, guest);
  await expect.poll(() => cookieOf(ada)).toBe(guest.token);

  await wipeStorage(ada);
  await expect(page.getByText('1-day streak')).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveValue('Ada');

  const teacher = await server.host('words', { classroom: true });
  await ada.join(teacher.code);
  await ada.press('Not me');
  await expect(ada.button('Join')).toBeVisible();
  await expect.poll(() => cookieOf(ada)).not.toBe(guest.token);
  await ada.open('settings');
  await ada.press('Switch to Ada');
  await expect.poll(() => cookieOf(ada)).toBe(guest.token);

  await ada.open('settings');
  await ada.press('Delete my guest');
  await ada.press('Delete for good');
  await expect.poll(() => cookieOf(ada)).toBeUndefined();
});

test('with everything wiped, a key restores a teacher’s lists and results, and leaves nothing behind', async ({
  server,
  player,
}) => {
  const guest = await server.guest();
  await guest.api.request('POST', '/api/lists', { title: 'Week three', words: ['WHALE'] });
  const { code } = await guest.api.createRoom('words', { classroom: true, list: ['WHALE'] });
  const [desk, amira] = [await server.connect(code, guest.token), await server.connect(code)];
  await amira.must({ type: 'sit', name: 'Amira' });
  for (const type of ['start', 'stop']) await desk.must({ type });

  const teacher = await player('Ms Okoro', server, { viewport: { width: 1280, height: 800 } });
  const { page } = teacher;
  await arriveAs(teacher, guest);
  await teacher.open('settings');
  await teacher.press('Make a recovery key');
  const key = (await teacher.dialog.getByText(/^(\w{4}-){5}\w{4}$/).textContent())!;

  await page.context().clearCookies();
  await page.evaluate(() => localStorage.clear());
  await teacher.open();
  await expect(teacher.heading('Your games')).toBeHidden();
  await typeInCodeField(teacher, key.toLowerCase().replaceAll('-', ' '));
  await page.getByRole('link', { name: code }).click();
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('Amira');
  await teacher.open('class');
  await expect(page.getByRole('link', { name: 'Week three' })).toBeVisible();

  await test.step('on a pupil’s computer', async () => {
    const pupilsGuest = await server.guest();
    const own = await pupilsGuest.api.createRoom('snakes');
    const ben = await player('Ben', server);
    await arriveAs(ben, pupilsGuest);
    await ben.open(`recover#${key}`);
    await expect(ben.dialog).toContainText(/belongs to Ms Okoro.*has played as Ben/s);
    expect(ben.page.url()).not.toContain(key);
    await ben.press('Switch');
    await expect(ben.page.getByRole('link', { name: code })).toBeVisible();
    await expect(ben.page.getByRole('link', { name: own.code })).toBeHidden();
    const token = await expect
      .poll(() => cookieOf(ben))
      .not.toBe(pupilsGuest.token)
      .then(() => cookieOf(ben));

    await ben.open('settings');
    await ben.page
      .getByRole('listitem')
      .filter({ hasText: 'This device' })
      .getByRole('button')
      .click();
    await ben.press('Sign out');
    await expect(ben.page.getByRole('link', { name: own.code })).toBeVisible();
    await expect.poll(() => cookieOf(ben)).toBe(pupilsGuest.token);
    expect(await ben.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
      new RegExp(`${guest.id}|${token}|Okoro`),
    );

    const transfer = await guest.api.request<{ key: string }>('POST', '/api/me/transfers');
    await typeInCodeField(ben, `${server.url}/carry#${transfer.key}&Ms%20Okoro`);
    await expect(ben.page.getByText(/This link is from Ms Okoro.*played as Ben/s)).toBeVisible();
  });

  await test.step('on one that knows only a pupil’s card, and is signed out from afar', async () => {
    const { pupils } = await guest.api.request<{ pupils: { key: string }[] }>(
      'POST',
      '/api/classes',
      { title: 'Otters', pupils: ['Cy'] },
    );
    const cy = await player('Cy', server);
    await cy.open(`homework#${pupils[0]!.key}`);
    await expect(cy.heading(/Cy/)).toBeVisible();
    await cy.open(`recover#${key}`);
    await expect(cy.dialog).toContainText(/belongs to Ms Okoro.*Cy plays in this browser/s);
    await cy.press('Switch');
    await expect.poll(() => cookieOf(cy)).toBeDefined();
    const token = await cookieOf(cy);
    await createApi(server.url, token).request('DELETE', '/api/me/devices/current');
    await cy.open();
    await expect.poll(() => cookieOf(cy)).not.toBe(token);
    const stored = await cy.page.evaluate(() => JSON.stringify(localStorage));
    expect(stored).not.toMatch(new RegExp(`${guest.id}|${token}|Okoro`));
    expect(stored).toContain('Cy');
  });
});

test('a leisurely match is played across restarts and months, by one player at a time', async ({
  player,
}) => {
  const push = await startPushService();
  const clock = new ManualClock();
  // Ana wins the order, and then the short board by two ladders.
  const dice = [6, 1, 2, 1, 4, 1, 4];
  const [port, data] = [await freePort(), scratchFolder()];
  const settings = { ...push.settings, clock, dice, webRoot, port, data };
  let server: TestServer = await startTestServer(settings);
  const ana = await player('Ana', server, { permissions: ['clipboard-read'] });
  const ben = await player('Ben', server);
  const [anaGuest, benGuest] = [await server.guest(), await server.guest()];
  const { code } = await anaGuest.api.createRoom('snakes', { board: 'short' });
  await benGuest.api.request('POST', '/api/me/push', push.subscribe('ben'));

  async function daysPass(days: number, leaver: Player): Promise<void> {
    await leaver.page.goto('about:blank');
    await server.close();
    clock.advance(days * DAY);
    server = await startTestServer(settings);
    await server.services.store.sweep(clock.now());
  }

  async function comeBack(returning: Player): Promise<void> {
    await returning.open();
    await returning.page.getByRole('link', { name: code }).filter({ hasText: 'Your turn' }).click();
  }

  async function takeTurn(mover: Player, other: string): Promise<void> {
    await roll(mover);
    await expect(mover.page.getByText(`Waiting for ${other}…`).first()).toBeVisible();
  }

  try {
    await arriveAs(ana, anaGuest);
    await ana.join(code);
    await ana.page.getByRole('switch', { name: 'Play over days', checked: false }).click();
    await ana.page.getByRole('switch', { name: 'Play over days', checked: true }).waitFor();
    await daysPass(1, ana);

    await arriveAs(ben, benGuest);
    await ben.join(code);
    await ben.press('Talk');
    await ben.page.getByRole('textbox', { name: 'Message' }).fill('Ready when you are');
    await ben.press('Send');
    await expect(ben.dialog).toContainText(/Ben\s+Ready when you are/);
    await daysPass(44, ben);

    await comeBack(ana);
    await ana.press('Talk, new messages');
    await expect(ana.dialog).toContainText(/Ben\s+Ready when you are/);
    await ana.press('Close');
    await ana.start();
    await takeTurn(ana, 'Ben');
    expect((await push.delivered(1))[0]?.alert).toMatchObject({ path: `r/${code}`, waiting: 1 });
    await ana.press('Nudge');
    await expect
      .poll(() => ana.page.evaluate(() => navigator.clipboard.readText()))
      .toContain(`/r/${code}`);
    await ana.press('Menu');
    await expect(ana.seats).toHaveText([/Ana\s+you · host/, /Ben\s+away\s*$/]);
    await expect(ana.button('Start a clock')).toBeHidden();
    await daysPass(40, ana);

    for (const [mover, other, news] of [
      [ben, 'Ana', /Ana .*6/],
      [ana, 'Ben', /Ben .*1/],
      [ben, 'Ana', /Ana .*ladder/],
      [ana, 'Ben', /Ben .*2/],
      [ben, 'Ana', /Ana .*26/],
    ] as const) {
      await comeBack(mover);
      await expect(mover.page.getByRole('region', { name: 'Since you left' })).toContainText(news);
      await takeTurn(mover, other);
      await daysPass(2, mover);
    }
    await comeBack(ana);
    await roll(ana);
    await expect(ana.heading('You win!')).toBeVisible();
    expect(push.deliveries.map(({ alert }) => alert.title)).toEqual(Array(3).fill('Your turn'));
  } finally {
    await server.close();
    push.close();
    rmSync(settings.data, { recursive: true });
  }
});
