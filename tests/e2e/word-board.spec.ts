import { expect } from '@playwright/test';
import { ManualClock } from '@tumbletile/server/testing';
import { RELAXED } from '@tumbletile/words/rules';
import { screenshotIfAsked } from './support/inspection.ts';
import { test } from './support/player-fixture.ts';
import { interceptSocket } from './support/intercept-socket.ts';
import { act, deal, expectTiles, laying, place, type } from './support/words.ts';

test('a first game: "Keep going" is free, messages show, and lag loses no key', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const main = ada.page.getByRole('main');
  const link = await interceptSocket(ada);
  await deal(server, [ada], 'VVGWHALEUICK', RELAXED);

  await ada.press('Menu');
  await ada.page.keyboard.press('Escape');
  await expect(ada.dialog).toBeHidden();
  await type(ada, 'draw');
  await expectTiles(ada, 'Hand', 'V');

  await type(ada, 'end', ...laying(2));
  await ada.button('Discard').dblclick();
  await expect(main.getByText('VVG is discarded.').filter({ visible: true })).toBeVisible();
  await expect(main).not.toContainText('A word needs three tiles');
  await type(ada, ...laying(3), 'draw');
  await expectTiles(ada, 'Hand', 'L');

  const held: (() => void)[] = (link.held = []);
  await type(ada, 'end', 'score', ...laying(1), 'score', 'draw');
  await expect(ada.button('Checking…')).toBeVisible();
  await expectTiles(ada, 'Word', 'WHAL');
  link.held = null;
  for (const send of held) send();
  await expect(place(ada, 'Your score')).toHaveText('11 points');
  await expectTiles(ada, 'Hand', 'U');

  await type(ada, 'end', ...laying(3));
  await ada.press('Keep going');
  await expect(main.getByText('UICK is not a word yet')).toBeVisible();
  await screenshotIfAsked(ada.page, 'keep-going');
  await act(ada, 'take-back');
  await expectTiles(ada, 'Hand', 'K');
  expect(link.heard.join()).not.toContain('"type":"kept"');
});

test('every word made stays in sight, and a solitaire says that its time ran out', async ({
  startServer,
  player,
}) => {
  const clock = new ManualClock();
  const server = await startServer({ clock });
  const [ada, ben] = [await player('Ada', server), await player('Ben', server)];
  const words = 'CAT DOG FOX HEN PIG RAT EEL YAK BEE OWL'.split(' ');
  await deal(server, [ada], `${words.join('')}Q`, { ...RELAXED, matchSeconds: 120 });
  await ben.open(`r/${ada.code}`);
  await expect(ben.heading(/Ada\W* is playing solitaire/)).toBeVisible();

  await type(ada, ...words.flatMap(() => [...laying(3), 'score' as const]));
  const made = ada.page.getByRole('group', { name: 'Words', exact: true });
  for (const [width, height] of [
    [360, 640],
    [844, 390],
    [1280, 720],
    [390, 844],
  ] as const) {
    await ada.page.setViewportSize({ width, height });
    for (const word of ['CAT', 'OWL'])
      await expect(made.getByText(word).filter({ visible: true })).toBeInViewport({ ratio: 0.99 });
    await expect(ada.button('Give up')).toBeInViewport({ ratio: 0.99 });
  }
  await screenshotIfAsked(ada.page, 'many-words');

  clock.advance(120_000);
  await expect(ada.result).toContainText('Time ran out.');
  await screenshotIfAsked(ada.page, 'timed-out');
});

test('fast taps on the board all count, however close together they land', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server, { hasTouch: true });
  const { page } = ada;
  await deal(server, [ada], 'XTACDOGBEE', RELAXED);
  await type(ada, 'draw', 'draw', 'draw', 'draw');
  await expectTiles(ada, 'Hand', 'CATX');
  // Every tap seems to come at the same moment, however slow the machine is.
  await page.evaluate(() => Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 }));
  const rack = (await place(ada, 'Word').boundingBox())!;
  const tap = (x: number) => page.touchscreen.tap(x, rack.y + rack.height / 2);

  // The first tap turns the empty rack's one slot into two, and the second lands on the new one.
  await tap(rack.x + 30);
  await tap(rack.x + 30);
  await expectTiles(ada, 'Word', 'AC');

  // Take back lies just below the rack, and was there all along.
  const back = (await ada.button(/^Take back/).boundingBox())!;
  await page.touchscreen.tap(rack.x + 30, back.y + 4);
  await expectTiles(ada, 'Word', 'C');
  await page.touchscreen.tap(rack.x + 30, back.y - 24);
  await expectTiles(ada, 'Word', 'AC');
});

test('after a hidden round, a pupil sees the spellings and no empty praise', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const options = { classroom: true, list: ['WHALE', 'TIGER'], tiles: 10, preview: 0 };
  const teacher = await server.host('words', options);
  await ada.join(teacher.code);
  await teacher.must({ type: 'start' });
  await expect(ada.button(/^Draw/)).toBeVisible();
  await expect(ada.page.getByText('WHALE')).toBeHidden();
  await teacher.must({ type: 'stop' });
  await expect(ada.announcements).toContainText('You ended the round with 0 points.');
  await expect(ada.result).toContainText('You made 0 of 2 from the list.');
  await expect(ada.result.getByRole('listitem')).toHaveText(['WHALE', 'TIGER']);
  await expect(ada.page.getByRole('img', { name: 'BRAVO' })).toBeHidden();
  await screenshotIfAsked(ada.page, 'hidden-round');
});
