import { writeFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { throwDice } from '@tumbletile/server/testing';
import type { WordsView } from '@tumbletile/words/rules';
import UPNG from 'upng-js';
import { seatAll } from '../support/rivals.ts';
import { test } from '../support/player-fixture.ts';
import { laying, move, type } from '../support/words.ts';

const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 1.6, hasTouch: true };
/** A palette makes the files a third of the size. */
const COLOURS = 256;

async function keep(page: Page, name: string): Promise<void> {
  await page.getByRole('main').focus();
  await page.mouse.move(0, 0);
  const picture = UPNG.decode(new Uint8Array(await page.screenshot()).buffer);
  await writeFile(
    new URL(`../../../docs/pictures/${name}.png`, import.meta.url),
    new Uint8Array(UPNG.encode(UPNG.toRGBA8(picture), picture.width, picture.height, COLOURS)),
  );
}

test('the README’s picture of Snakes and Ladders', async ({ server, player }) => {
  const rounds = [
    [6, 5, 4, 3],
    [3, 3, 2, 2],
    [6, 6, 6, 6],
    [1, 6, 5, 5],
    [5, 2, 2, 2],
    [4, 2, 6, 2],
    [3, 3, 5, 3],
  ];
  server.fixOutcomes({ dice: rounds.flat() });
  const maya = await player('Maya', server, PHONE);
  const devices = await seatAll(server, 'snakes', maya, ['Theo', 'Priya', 'Sam']);
  await throwDice(devices, rounds.flat().length);
  await expect(maya.page.getByRole('img', { name: /Maya is on square 70/ })).toBeVisible();
  await expect(maya.page).toHaveTitle(/^Your turn/);
  await keep(maya.page, 'snakes');
});

test('the README’s picture of the word game', async ({ server, player }) => {
  server.fixOutcomes({ deck: 'WHALEFOXJAMQUICKSTORMEAD' });
  const maya = await player('Maya', server, PHONE);
  const [, theo, priya] = await seatAll<WordsView>(server, 'words', maya, ['Theo', 'Priya'], {
    tiles: 30,
    preview: 3,
  });
  const opening = [...laying(5), 'score', ...laying(3), 'score'] as const;
  await move(theo!, ...opening, ...laying(2));
  await move(priya!, ...laying(5), 'score');
  await expect(maya.button(/^Draw/)).toBeVisible();
  await type(maya, ...opening, ...laying(3), 'score', ...laying(5));
  await type(maya, 'draw', 'draw', 'draw', 'draw', 'draw');
  await expect(maya.button('Score 20')).toBeVisible();
  await expect(maya.page.getByRole('img', { name: 'Playable tile: M' })).toBeVisible();
  await keep(maya.page, 'words');
});
