import { expect } from '@playwright/test';
import { test } from './support/player-fixture.ts';
import { interceptSocket } from './support/intercept-socket.ts';
import { act, deal, expectTiles, lay, place, wordsIn } from './support/words.ts';

/** WHALE, three tiles of junk, and CAT backwards: worth 11, 10 and 5. */
const DECK = 'WHALEVVGTAC';

test('a solitaire is played to its end, with a word kept, scored and discarded', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server, { reducedMotion: 'no-preference' });
  const prompt = ada.page.getByRole('main');
  await deal(server, [ada], DECK);
  await expect(prompt).toContainText('1/3');
  await expect(ada.button(/^Place at/)).toHaveCount(1);
  await act(ada, 'draw');
  await expect(prompt).toContainText('2/3');
  await act(ada, 'end');
  await expect(prompt).toContainText('3/3');

  await lay(ada, 3);
  await ada.press('Keep going');
  await expect(ada.announcements).toContainText('WHAL is not a word yet');
  await expectTiles(ada, 'Word', 'WHAL');
  await lay(ada, 1);
  await ada.press('Score 11');
  await expect(place(ada, 'Rank')).toHaveText('Good 5 points to Great');
  await expect(prompt).not.toContainText('3/3');

  await lay(ada, 3);
  await ada.press('Discard');
  await expectTiles(ada, 'Word', '');
  await act(ada, 'draw', 'draw', 'draw');
  await expectTiles(ada, 'Hand', 'CAT');
  await act(ada, 'end', 'end', 'end');
  await ada.press('Score 5');

  await expect(ada.result).toContainText('You scored 16');
  await expect(ada.page.getByRole('img', { name: 'GREAT' })).toBeVisible();
  await expect(wordsIn(ada, 'Words made')).toHaveText(['WHALE 11', 'CAT 5']);
});

test('a race keeps each board secret until the end, and all screens agree', async ({
  server,
  player,
}) => {
  const [ada, ben, tv] = [
    await player('Ada', server),
    await player('Ben', server),
    await player('TV', server),
  ];
  const { heard } = await interceptSocket(ben);
  await deal(server, [ada, ben], DECK, { matchSeconds: 600 });
  await tv.open(`r/${ada.code}/tv`);
  await expect(ada.button('Hint')).toBeHidden();
  await expect(ada.page.getByRole('timer', { name: 'Time left' })).toBeVisible();

  await lay(ada, 5);
  await ada.press('Score 11');
  await expect(wordsIn(ben, 'Rivals')).toHaveText([/Ada\s*11\s*6 left/]);
  await act(ada, 'give-up');
  await expect(ada.heading('You finished with 11 points')).toBeVisible();
  await ada.press('Last call');
  await expect(ben.page.getByRole('timer', { name: 'Last call' })).toBeVisible();
  for (const screen of [ada, tv]) {
    await expect(wordsIn(screen, 'Scoreboard')).toHaveText([
      /Ada\s*finished\s*11/,
      /Ben\s*11 left\s*0/,
    ]);
  }
  expect(heard.join()).toContain('"points":11');
  expect(heard.join() + (await tv.page.content())).not.toMatch(/WHA|"tile"/);

  await act(ben, 'give-up');
  await expect(ada.result).toContainText('You win!');
  for (const screen of [ben, tv]) {
    await expect(screen.heading(/Ada\W* wins!/)).toBeVisible();
    await expect(wordsIn(screen, 'Words by Ada')).toHaveText(['WHALE 11']);
  }
  await ben.page.getByRole('link', { name: 'Replay' }).click();
  await expect(ben.page.getByRole('slider', { name: 'Position' })).toBeVisible();
  await expect(ben.page.getByRole('region', { name: 'Review' })).toContainText('You scored 0');
});

test('the Relaxed rules show tiles ahead, undo slips, and wait for the player to finish', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  server.fixOutcomes({ deck: DECK });
  await ada.arrive();
  await ada.moreWays('words');
  await ada.dialog.getByRole('radio', { name: 'Relaxed' }).check();
  await expect(ada.dialog.getByRole('switch', { name: 'Take back' })).toBeChecked();
  await ada.dialog.getByRole('radio', { name: '10', exact: true }).check();
  await ada.press('Play solitaire');

  await expectTiles(ada, 'Deck', 'WHA');
  await act(ada, 'draw', 'draw', 'end', 'start');
  await expectTiles(ada, 'Word', 'WH');
  await act(ada, 'take-back');
  await expectTiles(ada, 'Hand', 'W');
  await expectTiles(ada, 'Deck', 'ALE');
  await act(ada, 'discard', 'end');
  await expectTiles(ada, 'Word', 'W');

  await lay(ada, 8);
  await expect(ada.page.getByRole('main')).toContainText('No tiles are left.');
  await ada.press('Finish');
  await expect(ada.result).toContainText('You scored 0');
});

test('a tile is dragged to either end, and comes home if it is dropped elsewhere', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const tile = (letter: string) => ada.page.getByRole('img', { name: `Playable tile: ${letter}` });
  await deal(server, [ada], DECK);
  await act(ada, 'draw', 'draw', 'draw');
  await tile('A').dragTo(place(ada, 'Your score'));
  await tile('A').dragTo(ada.button(/^Place at end/));
  await tile('H').dragTo(ada.button(/^Place at start/));
  await tile('W').dragTo(ada.button(/^Place at end/));
  await expectTiles(ada, 'Word', 'HAW');

  await act(ada, 'draw', 'draw');
  await ada.page.getByRole('img', { name: /^Behind it/ }).click();
  await expect(ada.page.getByRole('main')).toContainText('Only the gold tile can be played.');
  await tile('E').hover();
  await ada.page.mouse.down();
  await ada.page.keyboard.press('ArrowRight');
  await ada.page.mouse.up();
  await expect(tile('L'), 'the next tile, after a key took one in mid-drag').toHaveCSS(
    'transform',
    'none',
  );
});

test('moves show before the server has heard of them', async ({ server, player }) => {
  const ada = await player('Ada', server);
  const link = await interceptSocket(ada);
  await deal(server, [ada], DECK);
  await act(ada, 'draw', 'draw');
  await expectTiles(ada, 'Hand', 'HW');

  const held: (() => void)[] = (link.held = []);
  await act(ada, 'end', 'start', 'draw');
  await expectTiles(ada, 'Word', 'WH');
  await expect(ada.page.getByRole('img', { name: /^Playable tile/ })).toHaveText('');
  await expect(ada.button('Draw, 8 tiles left')).toBeVisible();
  expect(link.heard.join()).not.toContain('placed');

  link.held = null;
  for (const send of held) send();
  await expectTiles(ada, 'Hand', 'A');
  await expectTiles(ada, 'Word', 'WH');
});

test('a move that is refused is taken off the table, with the reason', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  await ada.page.routeWebSocket(/socket\.io/, (near) => {
    const far = near.connectToServer();
    near.onMessage((message) => far.send(String(message).replace('"n":1,', '"n":9,')));
  });
  await deal(server, [ada], DECK);
  await act(ada, 'draw');
  await expectTiles(ada, 'Hand', 'W');
  const said = ada.announcements.getByRole('paragraph').last();
  await act(ada, 'end');
  await expect(said).toHaveText('That move came before one that it should follow.');
  await expectTiles(ada, 'Hand', 'W');
  await expectTiles(ada, 'Word', '');
});

test('the keys work after a click, and leave a focused button its Space and Enter', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const { keyboard } = ada.page;
  await deal(server, [ada], DECK);
  await lay(ada, 4);
  await act(ada, 'draw');
  await keyboard.press('ArrowRight');
  await keyboard.press('Enter');
  await expect(place(ada, 'Your score')).toHaveText('11 points');

  await ada.button(/^Draw/).focus();
  for (const key of ['Enter', 'Space', 'ArrowRight', 'ArrowRight', 'Enter'])
    await keyboard.press(key);
  await expectTiles(ada, 'Word', 'VV');
  await expectTiles(ada, 'Hand', 'G');
});

test('a game by keyboard alone is told whole, each event once, across a lost link', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const { keyboard } = ada.page;
  const link = await interceptSocket(ada);
  await deal(server, [ada], 'WHALEVVTAC', { freeDiscard: true });

  const story: string[] = [];
  const told = async () =>
    (await ada.announcements.getByRole('paragraph').allTextContents()).filter((line) =>
      /^You (drew|placed|scored|finished)|^[A-Z]{2,} (is|would)/.test(line),
    );
  async function press(key: string, ...lines: string[]) {
    await keyboard.press(key);
    story.push(...lines);
    await expect.poll(told).toEqual(story);
    await expect(ada.page.locator('body')).not.toBeFocused();
  }
  async function add(tile: string, at: 'start' | 'end', word: string, ...more: string[]) {
    await press('Space', `You drew ${tile}.`);
    await press(
      at === 'start' ? 'ArrowLeft' : 'ArrowRight',
      `You placed ${tile} at the ${at}: ${word}.`,
      ...more,
    );
  }

  await add('W', 'end', 'W');
  await add('H', 'end', 'WH');
  await add('A', 'end', 'WHA', 'WHA would score 9.');
  await add('L', 'end', 'WHAL');
  await press('Enter', 'WHAL is not a word yet, but it can become one, so it stays.');
  await link.cut();
  await add('E', 'end', 'WHALE', 'WHALE would score 11.');
  await press('Enter', 'You scored WHALE for 11 points.');
  await add('V', 'end', 'V');
  await add('V', 'start', 'VV');
  await ada.button(/^Place at start/).focus();
  await press('Delete', 'VV is discarded.');
  await add('T', 'start', 'T');
  await add('A', 'start', 'AT');
  await add('C', 'start', 'CAT', 'CAT would score 5.');
  await press('Enter', 'You scored CAT for 5 points.', 'You finished with 16 points.');
  await expect(ada.heading('You scored 16')).toBeFocused();
});
