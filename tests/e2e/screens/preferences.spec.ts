import { expect, type Locator, type Page } from '@playwright/test';
import { throwDice } from '@tumbletile/server/testing';
import { named } from '../support/pseudo-language.ts';
import { seatAll } from '../support/rivals.ts';
import { freezeClock } from '../support/freeze-clock.ts';
import { screenshotIfAsked } from '../support/inspection.ts';
import { test } from '../support/player-fixture.ts';
import { deal, expectTiles, laying, place, type } from '../support/words.ts';

/** Forced colours take away backgrounds and shadows, which leaves a border to tell things apart. */
function borderOf(element: Locator): Promise<number> {
  return element.evaluate((each) => parseFloat(getComputedStyle(each).borderTopWidth));
}

/** Gives a way to ask how many animations have been under way on any frame since now. */
async function watchAnimations(page: Page): Promise<() => Promise<number>> {
  const seen = await page.evaluateHandle(() => {
    const animations = new Set<Animation>();
    requestAnimationFrame(function look() {
      for (const animation of document.getAnimations()) animations.add(animation);
      requestAnimationFrame(look);
    });
    return animations;
  });
  return () => seen.evaluate(({ size }) => size);
}

test('with forced colours, tiles, the playable tile and whose turn it is stay plain', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server, { forcedColors: 'active' });
  await deal(server, [ada], 'WHALEVVGTAC');
  await type(ada, ...laying(2), 'draw', 'draw');
  await expectTiles(ada, 'Hand', 'LA');
  const tile = (name: RegExp): Locator => ada.page.getByRole('img', { name }).locator('span');
  expect(await borderOf(tile(/^Behind it/))).toBeGreaterThan(0);
  expect(await borderOf(tile(/^Playable/))).toBeGreaterThan(await borderOf(tile(/^Behind it/)));
  for (const name of ['Hand', 'Word'] as const)
    expect(await borderOf(place(ada, name))).toBeGreaterThan(0);
  await screenshotIfAsked(ada.page, 'forced-words');

  server.fixOutcomes({ dice: [6, 1, 2] });
  await throwDice(await seatAll(server, 'snakes', ada, ['Ben']), 3);
  await expect(ada.page.getByRole('img', { name: /Ada is on square 3/ })).toBeVisible();
  await expect(ada.seats.last()).toHaveAttribute('aria-current', 'true');
  expect(await borderOf(ada.seats.last())).toBeGreaterThan(await borderOf(ada.seats.first()));
  const [unavailable, available] = await Promise.all(
    ['Roll', 'Menu'].map((name) =>
      ada.button(name).evaluate((each) => getComputedStyle(each).color),
    ),
  );
  expect(unavailable).not.toBe(available);
  await screenshotIfAsked(ada.page, 'forced-snakes');
});

for (const [reducedMotion, still] of [
  ['reduce', true],
  ['no-preference', false],
] as const) {
  test(`with motion set to ${reducedMotion}, tiles and tokens ${still ? 'are there at once' : 'travel'}`, async ({
    server,
    player,
  }) => {
    const ada = await player('Ada', server, { reducedMotion });
    await deal(server, [ada], 'WHALEVVGTA');
    const countAnimations = await watchAnimations(ada.page);
    await type(ada, ...laying(5), 'score');
    await expect(place(ada, 'Your score')).toHaveText(named('11 points'));
    await expect.poll(async () => (await countAnimations()) === 0).toBe(still);

    server.fixOutcomes({ dice: [6, 1, 3] });
    await ada.page.clock.install();
    const devices = await seatAll(server, 'snakes', ada, ['Ben']);
    const board = ada.page.getByRole('img', { name: /^The board/ });
    await expect(board).toBeVisible();
    await throwDice(devices, 2);
    await expect(ada.announcements).toContainText('The order of play is Ada, Ben.');
    await expect(ada.button('Roll')).toBeEnabled();
    await freezeClock(ada.page);
    await throwDice(devices, 1);
    await expect(ada.button('Roll')).toBeDisabled();
    await expect(board).toHaveAccessibleName(
      still ? /Ada is on square 14\./ : /Ada is on square 1\./,
    );
  });
}
