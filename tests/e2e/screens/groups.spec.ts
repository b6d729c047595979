import { expect } from '@playwright/test';
import { addDays, type ChallengeLink } from '@tumbletile/daily/rules';
import { finishTry, found, join } from '@tumbletile/daily/server/testing/groups.ts';
import { setPuzzle, spelling } from '@tumbletile/daily/server/testing/puzzles.ts';
import { enter, ManualClock, playActions } from '@tumbletile/server/testing';
import { inspect } from '../support/inspection.ts';
import { test } from '../support/player-fixture.ts';

const [SATURDAY, TUESDAY] = ['2030-06-15', '2030-06-18'];
const WORDS = ['WHALE', 'TIGER', 'LANTERN', 'QUIZ'];

test('a group and a challenge’s results suit everyone', async ({ startServer, player }) => {
  const clock = new ManualClock();
  const server = await startServer({ clock });
  for (let day = 0; day < 7; day++)
    await setPuzzle(server.services.store, addDays(SATURDAY, day), WORDS);
  const [own, ben] = [await server.guest(), await server.guest()];
  const link = await found(ben, 'Ben');
  await join(await server.guest(), link, 'Grandma Wilhelmina');
  await finishTry(server, ben, SATURDAY, WORDS);
  const { room } = await finishTry(server, own, SATURDAY, ['WHALE']);
  clock.advance(3 * 24 * 3_600_000);
  await finishTry(server, ben, TUESDAY, WORDS);
  await finishTry(server, own, TUESDAY, ['WHALE', 'TIGER']);
  const { id } = await own.api.request<ChallengeLink>(
    'POST',
    `/api/replays/${room.replay}/challenges`,
    {},
  );
  await playActions(await enter(server, ben, `/api/challenges/${id}`, 'Ben'), spelling(...WORDS));

  const ada = await player('Ada', server, { timezoneId: 'UTC' });
  const { page } = ada;
  await page.clock.setFixedTime(clock.now());
  const guest = JSON.stringify({ id: own.id, token: own.token });
  await page.addInitScript((stored) => localStorage.setItem('tumbletile:guest:/', stored), guest);
  await ada.open(`group/${link.id}#${link.invite}`);
  await page.getByLabel('Your name').fill('Ada');
  await inspect(page, 'group-invitation');
  await ada.press('Join the group');
  await page.getByText('Members').click();
  await expect(page.getByText('Ben won')).toBeVisible();
  await inspect(page, 'group');

  await ada.open('daily');
  await ada.press('Start a group');
  await inspect(page, 'new-group');

  const news = page.getByRole('link', { name: 'Your challenge was answered' });
  await ada.open();
  await news.click();
  await expect(page.getByRole('row').last()).toContainText(/Ben\s*Beat it.*46/s);
  await inspect(page, 'challenges');
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Today’s puzzle' })).toContainText('1-day streak');
  await expect(news).toBeHidden();
});
