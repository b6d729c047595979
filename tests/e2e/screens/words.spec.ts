import { expect } from '@playwright/test';
import { ManualClock } from '@tumbletile/server/testing';
import { RELAXED, type WordsView } from '@tumbletile/words/rules';
import { LONGEST_NAMES, seatAll } from '../support/rivals.ts';
import { inspect } from '../support/inspection.ts';
import { test } from '../support/player-fixture.ts';
import { named } from '../support/pseudo-language.ts';
import { act, deal, expectTiles, laying, move, place, solutionOf, type } from '../support/words.ts';

const [LONGEST = '', ...RIVALS] = LONGEST_NAMES;

test('a solitaire suits everyone, from its first prompt to a challenge', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const { page } = ada;
  await deal(server, [ada], 'WHALEQUICKSTORM');
  await inspect(page, 'words-empty');
  await type(ada, ...laying(5), 'score', ...laying(5), 'draw', 'draw', 'draw');
  await expect(ada.button('Score 20')).toBeVisible();
  await inspect(page, 'words');

  await act(ada, 'score', 'give-up');
  await expect(page.getByText('Watch the best line')).toBeVisible();
  await inspect(page, 'words-result');
  await page.getByText('Watch the best line').click();
  await ada.press('Next move of the line');
  await inspect(page, 'words-review', page.getByRole('region', { name: 'Review' }));

  await ada.press('Challenge a friend');
  const link = await page.getByLabel('Challenge link').inputValue();
  await ada.press('Close');
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('slider', { name: 'Position' }).fill('18');
  await inspect(page, 'words-replay');
  await page.goto(link);
  await expect(ada.button('Take the challenge')).toBeVisible();
  await inspect(page, 'challenge');
});

test('a word of 15 and a hand of 30 fit the smallest phone, either way up', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const { page } = ada;
  const behind = page.getByRole('img', { name: /^Behind it/ });
  const rowsOfWord = (): Promise<number> =>
    place(ada, 'Word')
      .locator('.tile')
      .evaluateAll((tiles: HTMLElement[]) => new Set(tiles.map(({ offsetTop }) => offsetTop)).size);
  await deal(server, [ada], 'UNCOPYRIGHTABLE', { ...RELAXED, tiles: 98 });
  await type(ada, ...laying(15), ...Array<'draw'>(30).fill('draw'));
  await expectTiles(ada, 'Word', 'UNCOPYRIGHTABLE');
  await expect(behind).toHaveText(/^[A-Z]{29}$/);

  for (const [width, height] of [
    [320, 568],
    [844, 390],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const part of [
      place(ada, 'Your score'),
      behind.locator('span').last(),
      ada.button(/^Place at start/),
      ada.button(/^Place at end/),
      ada.button('Give up'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expect.poll(rowsOfWord).toBe(1);
  }
  await inspect(page, 'words-crowded');
});

test('a race of the longest names suits everyone', async ({ server, player }) => {
  server.fixOutcomes({ deck: 'WHALEQUICKSTORM' });
  const [ada, tv] = [await player(LONGEST, server), await player('TV', server)];
  const devices = await seatAll<WordsView>(server, 'words', ada, RIVALS, {
    tiles: 15,
    matchSeconds: 600,
  });
  await tv.open(`r/${ada.code}/tv`);
  for (const [seat, device] of devices.entries()) {
    await move(device, ...laying(5), 'score', ...laying(5 - seat));
  }
  await expectTiles(ada, 'Word', 'QUICK');
  await inspect(ada.page, 'race');
  await inspect(tv.page, 'tv-race');

  await move(devices[0]!, 'score', 'give-up');
  await expect(ada.heading(/^You finished/)).toBeVisible();
  await inspect(ada.page, 'race-waiting');
  for (const device of devices.slice(1)) await move(device, 'give-up');
  await expect(ada.page.getByText('Watch the best line')).toBeVisible();
  await inspect(ada.page, 'race-result');
  await inspect(tv.page, 'tv-race-result');
});

test('the daily puzzle suits everyone, before and after', async ({ startServer, player }) => {
  const clock = new ManualClock();
  const server = await startServer({ clock });
  const ada = await player('Ada', server, { timezoneId: 'UTC' });
  const { page } = ada;
  await page.clock.setFixedTime(clock.now());
  await ada.open('daily');
  const date = (await page.getByRole('time').getAttribute('datetime'))!;
  await inspect(page, 'daily');

  const { actions } = await solutionOf(server, date);
  await ada.press('Play');
  await expect(page.getByText('this try counts')).toBeVisible();
  await type(ada, ...actions);
  await expect(page.getByRole('img', { name: 'PERFECT' })).toBeVisible();
  await expect(ada.button(/^Deck\S* verified/)).toBeVisible();
  await expect(ada.button(/^Share/)).toHaveText([named('Share result')]);
  await inspect(page, 'daily-result');

  await page.getByRole('link', { name: 'Standings and streak' }).click();
  await page.getByText('Show a solution').click();
  await inspect(page, 'daily-played');
});
