import { expect, type Locator } from '@playwright/test';
import { createApi } from '@tumbletile/client';
import { addDays } from '@tumbletile/daily/rules';
import { finishTry, found, join } from '@tumbletile/daily/server/testing/groups.ts';
import { setPuzzle, spelling } from '@tumbletile/daily/server/testing/puzzles.ts';
import { ManualClock, type TestGuest } from '@tumbletile/server/testing';
import { valueOf } from '@tumbletile/words/rules';
import type { Player } from './support/player.ts';
import { test } from './support/player-fixture.ts';
import { act, place, type, wordsIn } from './support/words.ts';

const MONDAY = '2030-06-17';
/** Everyone makes a day's first word. Only Kiri, who plays first, makes its second. */
const WEEK = [
  ['WHALE', 'TIGER'],
  ['HORSE', 'CAMEL'],
  ['MOUSE', 'ZEBRA'],
  ['SHEEP', 'OTTER'],
  ['SNAKE', 'EAGLE'],
  ['GOOSE', 'SHARK'],
  ['ROBIN', 'SNAIL'],
] as const;
/** Kiri has played tomorrow's puzzle by the time that Lani sits down to today's. */
const FAMILY = [
  { name: 'Kiri', timezoneId: 'Pacific/Auckland', playsAt: 'T08:00+12:00' },
  { name: 'Tom', timezoneId: 'Europe/London', playsAt: 'T12:00+01:00' },
  { name: 'Lani', timezoneId: 'Pacific/Honolulu', playsAt: 'T19:00-10:00' },
];

/** Keeps every answer and socket frame that reaches a browser, but for the app's own files. */
function overhear({ page }: Player): Promise<string>[] {
  const heard: Promise<string>[] = [];
  page.on('response', (response) => {
    // A request that the page gives up, such as a long poll, has no body.
    if (!response.url().includes('/assets/')) heard.push(response.text().catch(() => ''));
  });
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(Promise.resolve(String(payload)))),
  );
  return heard;
}

async function guestOf({ page, url }: Player): Promise<TestGuest> {
  const stored = await page.evaluate(() => localStorage.getItem('tumbletile:guest:/'));
  const guest = JSON.parse(stored!) as { id: string; token: string };
  return { ...guest, api: createApi(url, guest.token) };
}

const comeBackTo = ({ page }: Player): Promise<boolean> =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const region = ({ page }: Player, name: string): Locator => page.getByRole('region', { name });

test('three members in three time zones play a week, and no word reaches one early', async ({
  startServer,
  player,
}) => {
  test.slow();
  const clock = new ManualClock(Date.parse(`${MONDAY}T00:00+12:00`));
  const server = await startServer({ clock });
  for (let day = -2; day < 11; day++)
    await setPuzzle(server.services.store, addDays(MONDAY, day), [...(WEEK[day] ?? ['CAT'])]);

  const members = [];
  let link = '';
  for (const { name, timezoneId, playsAt } of FAMILY) {
    const person = await player(name, server, { timezoneId });
    const { page } = person;
    const heard = overhear(person);
    await page.clock.setFixedTime(clock.now());
    if (link) await page.goto(link);
    else {
      await person.open('daily');
      await person.press('Start a group');
      await page.getByLabel('Title of the group').fill('The Okafors');
    }
    await page.getByLabel('Your name').last().fill(name);
    await person.press(link ? 'Join the group' : 'Make the group');
    await expect(person.heading(`${name} (you)`)).toBeVisible();
    if (!link) {
      await person.press('Invite people');
      link = await page.getByLabel('Group link').inputValue();
      await person.press('Close');
    }
    members.push({ person, heard, playsAt, guest: await guestOf(person) });
  }

  const turns = members
    .flatMap((member, order) =>
      WEEK.map((words, day) => {
        const date = addDays(MONDAY, day);
        return { ...member, order, words, day, date, at: Date.parse(date + member.playsAt) };
      }),
    )
    .sort((one, other) => one.at - other.at);
  for (const { person, heard, guest, order, words, day, date, at } of turns) {
    const { page, name } = person;
    const made = order === 0 ? [...words] : [words[0]];
    const toCome = WEEK.slice(day + 1).flat();
    const known = async (among: readonly string[]): Promise<string[]> => {
      const all = (await Promise.all(heard)).join('\n');
      return among.filter((word) => all.includes(word));
    };
    clock.advance(at - clock.now());
    await page.clock.setFixedTime(at);
    await comeBackTo(person);
    await expect(page.getByRole('time')).toHaveAttribute('datetime', date);
    await expect(page.getByText(`${order} of 3`)).toBeVisible();
    expect(await known([...words, ...toCome]), `${name} before ${date}`).toEqual([]);

    // Each plays one day on the screen, and the others as the same guest on another device.
    if (day === order) {
      await page.getByRole('link', { name: 'Play this puzzle' }).click();
      await expect(page.getByRole('main').getByRole('link').first()).toContainText('The Okafors');
      await person.press('Play');
      await expect(page.getByText('this try counts')).toBeVisible();
      await type(person, ...spelling(...made));
      if (order > 0) {
        await expect(place(person, 'Your score')).toHaveText(`${valueOf(words[0])} points`);
        expect(await known([words[1], ...toCome]), `${name} during ${date}`).toEqual([]);
        await act(person, 'give-up');
      }
      await expect(person.result.getByRole('link').first()).toContainText(`${order + 1} of 3`);
      if (day === 2) await expect(person.button('Get my key')).toBeVisible();
      await person.result.getByRole('link', { name: 'The Okafors' }).click();
    } else {
      const device = await finishTry(server, guest, date, made);
      device.close();
      await comeBackTo(person);
    }

    await expect(page.getByText(`${order + 1} of 3`)).toBeVisible();
    await expect(wordsIn(person, `Words by ${name}`)).toHaveCount(made.length);
    if (order > 0) await expect(wordsIn(person, 'Found only by Kiri')).toContainText([words[1]]);
    expect(await known([...words, ...toCome]), `${name} after ${date}`).toEqual(words);
  }

  const [kiri, , lani] = members.map(({ person }) => person) as [Player, Player, Player];
  const [all, firsts] = [
    valueOf(WEEK.flat().join('')),
    valueOf(WEEK.map(([word]) => word).join('')),
  ];
  await expect(region(lani, 'The week’s totals').getByRole('row')).toHaveText([
    /Place/,
    new RegExp(`1\\s*Kiri\\s*${all}`),
    new RegExp(`2\\s*Tom\\s*${firsts}`),
    new RegExp(`2\\s*Lani \\(you\\)\\s*${firsts}`),
  ]);
  await kiri.page.clock.setFixedTime(clock.now());
  await comeBackTo(kiri);
  await expect(region(kiri, 'Past weeks')).toContainText(`Kiri leads, with ${all} points.`);
  clock.advance(7 * 3_600_000);
  await comeBackTo(kiri);
  await expect(region(kiri, 'Past weeks')).toContainText(`Kiri won, with ${all} points.`);
});

test('a founder removes a member and changes the link, and the last one leaves', async ({
  server,
  player,
}) => {
  const [first, rude] = [await server.guest(), await server.guest()];
  const link = await found(first, 'Ann');
  const ada = await player('Ada', server);
  const { page } = ada;
  await ada.open(`group/${link.id}`);
  await expect(page.getByText('This group is for its members')).toBeVisible();
  await ada.open(`group/${link.id}#${link.invite}`);
  await ada.press('Join the group');
  await expect(page.getByText('0 of 2')).toBeVisible();

  await join(rude, link, 'Rex');
  await first.api.request('DELETE', '/api/me');
  await comeBackTo(ada);
  await page.getByText('Members', { exact: true }).click();
  await ada.press('Remove Rex');
  await ada.press('Remove, and change the link');
  await expect(page.getByLabel('Group link')).not.toHaveValue(new RegExp(link.invite));
  await ada.press('Close');
  await expect(page.getByText('0 of 1')).toBeVisible();
  await expect(join(rude, link, 'Rex')).rejects.toMatchObject({ code: 'forbidden' });

  await page.reload();
  await page.getByText('Members', { exact: true }).click();
  await ada.press('Leave the group');
  await expect(ada.dialog).toContainText('the group ends');
  await ada.press('Leave');
  await expect(ada.heading('Daily puzzle')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Your groups' })).toBeHidden();
});
