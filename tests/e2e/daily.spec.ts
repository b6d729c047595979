import { expect } from '@playwright/test';
import { setPuzzle } from '@tumbletile/daily/server/testing/puzzles.ts';
import { ManualClock } from '@tumbletile/server/testing';
import { valueOf } from '@tumbletile/words/rules';
import type { Player } from './support/player.ts';
import { test } from './support/player-fixture.ts';
import {
  act,
  deal,
  expectTiles,
  lay,
  laying,
  place,
  solutionOf,
  wordsIn,
} from './support/words.ts';

async function dateShown({ page }: Player): Promise<string> {
  return (await page.getByRole('time').getAttribute('datetime'))!;
}

test('the first try at a daily counts, and practice comes with hints', async ({
  startServer,
  player,
}) => {
  const clock = new ManualClock(Date.parse('2031-01-01T00:30Z'));
  const server = await startServer({ clock });
  const ada = await player('Ada', server, { permissions: ['clipboard-read'], timezoneId: 'UTC' });
  const { page } = ada;
  await page.clock.setFixedTime(clock.now());
  await ada.open('daily');
  const date = await dateShown(ada);
  const { actions, words, score: total } = await solutionOf(server, date);
  const score = valueOf(words[0]!);
  await expect(page.getByText('Show a solution')).toBeHidden();
  await page.getByLabel('Your name').fill('Ada');
  await ada.press('Play');
  await expect(page.getByText('this try counts')).toBeVisible();
  await expect(ada.button('Hint')).toBeHidden();
  await ada.press('Menu');
  await ada.press('Copy link');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(`/daily/${date}`);
  await ada.press('Leave');
  await expect(ada.dialog).toContainText(
    /Leaving ends your try[^.]*\. For a break[^.]*\.\s*Give up/,
  );
  for (let dialogs = 2; dialogs > 0; dialogs--) await ada.press('Close');
  await act(ada, ...actions.slice(0, actions.indexOf('score') + 1));
  await expect(ada.announcements).toContainText(`You scored ${words[0]}`);

  await ada.open('daily');
  await ada.press('Resume');
  await expect(place(ada, 'Your score')).toHaveText(`${score} points`);
  await act(ada, 'give-up');
  await expect(ada.button(/^Deck verified/)).toBeVisible();
  await ada.press('Share result');
  await expect(ada.announcements).toContainText('Copied');
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain(`${score}/${total}`);
  expect(shared).not.toContain(words[0]);

  await page.getByRole('link', { name: 'Replay' }).click();
  await ada.press('Share');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^\S+\/daily\/[\d-]+$/);
  await page.goBack();

  await page.getByRole('link', { name: 'Standings and streak' }).click();
  await expect(page.getByRole('row')).toHaveText([
    /Place/,
    new RegExp(`1\\s*Ada \\(you\\)\\s*${score}`),
    /2\s*Ben\s*0/,
  ]);
  await expect(page.getByRole('definition')).toHaveText(['1', '1', '1', '0']);
  await expect(page.getByRole('img', { name: /^Your results/ })).toBeVisible();
  await expect(page.getByText(`${score}/${total}`, { exact: true }).last()).toHaveCSS(
    'font-size',
    '12px',
  );
  await page.getByText('Show a solution').click();
  await expect(wordsIn(ada, 'Words of the solution')).toHaveCount(words.length);

  await ada.press('Play again for practice');
  await ada.press('Hint');
  await expect(ada.announcements).toContainText(/Hint: Draw a tile\. The next word is [A-Z]{3,}\./);
  await expect(page.getByText('Helped', { exact: true })).toBeVisible();
  await act(ada, 'give-up');
  await page.getByRole('link', { name: 'Standings and streak' }).click();
  await expect(page.getByText(`You scored ${score} of ${total} points`)).toBeVisible();
  await ada.press('Play again for practice');
  await expect(ada.button('Hint')).toBeVisible();
  const { code } = ada;
  await ada.open();
  await expect(page.getByRole('link', { name: code })).toContainText('practice');
  await expect(page.getByRole('link', { name: /^Today’s puzzle/ })).toContainText('1-day streak');
});

test('each device gets its own date, also overnight, and a wrong clock the server’s', async ({
  startServer,
  player,
}) => {
  const clock = new ManualClock(Date.parse('2030-12-31T12:00Z'));
  const server = await startServer({ clock });
  const [today, tomorrow] = ['2030-12-31', '2031-01-01'];
  for (const date of [today, tomorrow]) await setPuzzle(server.services.store, date, ['WHALE']);
  const east = await player('Kiri', server, { timezoneId: 'Pacific/Kiritimati' });
  const west = await player('Lani', server, { timezoneId: 'Pacific/Pago_Pago' });
  for (const device of [west, east]) {
    await device.page.clock.setFixedTime(clock.now());
    await device.open('daily');
  }
  expect([await dateShown(west), await dateShown(east)]).toEqual([today, tomorrow]);

  await west.open(`daily/${tomorrow}`);
  await expect(west.page.getByText('This puzzle is tomorrow’s')).toBeVisible();
  await west.open('daily');
  await dateShown(west);
  await west.page.clock.setFixedTime(`${tomorrow}T07:00-11:00`);
  await west.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(west.page.getByRole('time')).toHaveAttribute('datetime', tomorrow);

  await east.page.clock.setFixedTime('2099-01-01');
  await east.open('daily');
  await expect(east.page.getByText('This device’s date looks wrong')).toBeVisible();
  await expect(east.button('Play')).toBeVisible();
  await east.open('daily/2099-01-01');
  await expect(east.heading('No puzzle for that day')).toBeVisible();
});

test('a game is reviewed, replayed, and passed on as a challenge', async ({ server, player }) => {
  const [ada, ben] = [await player('Ada', server), await player('Ben', server)];
  await deal(server, [ada], 'WHALEQUICK');
  await lay(ada, 5);
  await act(ada, 'score', 'give-up');

  const review = ada.page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText(/You scored 11\. The best\s+possible is 31\./);
  await expect(wordsIn(ada, 'Words played')).toHaveText(['WHALE 11']);
  await review.getByText('Watch the best line').click();
  await ada.press('Next move of the line');
  await expectTiles(ada, 'Hand', 'W');
  await ada.page.getByRole('slider', { name: 'Move of the line' }).press('End');
  await expect(ada.page.getByRole('group', { name: 'The best line' })).toContainText('31 points');

  await ada.press('Challenge a friend');
  const link = await ada.page.getByLabel('Challenge link').inputValue();
  await ada.press('Close');
  await ada.page.getByRole('link', { name: 'Replay' }).click();
  await ada.page.getByRole('slider', { name: 'Position' }).fill('8');
  await expectTiles(ada, 'Word', 'WHAL');
  await expect(review).toContainText('Your words');
  await expect(ada.button('Challenge a friend')).toBeVisible();

  server.fixOutcomes({});
  await ben.open(new URL(link).pathname.slice(1));
  await expect(ben.heading('Can you beat Ada?')).toBeVisible();
  await ben.press('Take the challenge');
  await expect(ben.page.getByText(/To beat:\s+11 by Ada/)).toBeVisible();
  await act(ben, ...laying(5), 'score', ...laying(5), 'score');
  await expect(ben.page.getByText(/You beat\s+Ada’s 11 points/)).toBeVisible();
  await expect(ben.page.getByRole('img', { name: 'PERFECT' })).toBeVisible();

  await ben.press('Practise again');
  await act(ben, ...laying(5), 'score', ...laying(5), 'score');
  await expect(ben.result).toContainText('This was practice');
  await ben.press('Challenge a friend');
  await ada.page.goto(await ben.page.getByLabel('Challenge link').inputValue());
  await expect(ada.page.getByText('That was practice')).toBeVisible();

  await ben.open('challenge/00ff');
  await expect(ben.heading('No such challenge')).toBeVisible();
});
