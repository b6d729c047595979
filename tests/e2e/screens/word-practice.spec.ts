import { expect } from '@playwright/test';
import { RELAXED } from '@tumbletile/words/rules';
import { inspect } from '../support/inspection.ts';
import { test } from '../support/player-fixture.ts';
import { act, deal, laying, type } from '../support/words.ts';

test('a meaning, and practice from a turning point, suit everyone', async ({ server, player }) => {
  const ada = await player('Ada', server);
  const { page } = ada;
  await deal(server, [ada], 'PLANETQUIZ', RELAXED);
  await type(ada, ...laying(6), 'score', 'draw', 'end', 'draw', 'start', 'draw');
  await act(ada, 'give-up');
  await ada.press('What does PLANET mean?');
  await expect(page.getByRole('dialog').getByRole('list')).toContainText('celestial');
  await inspect(page, 'words-meaning');
  await ada.press('Close');

  await ada.press('Try from here');
  await ada.press('Show me how');
  await inspect(page, 'words-practice');
});

test('the lesson shows a tile being buried, and takes only the move that it asks for', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const { page } = ada;
  await ada.open('daily');
  await ada.press('Learn first');
  const board = page.getByRole('region', { name: 'Your board' });
  await expect(board).toBeFocused();
  await type(ada, 'draw', 'draw', 'start', 'draw', 'end', 'draw');
  await expect(board).toContainText('Drawing buried the T!');
  await expect(board.getByRole('img', { name: 'Behind it: T' })).toBeVisible();
  await inspect(page, 'words-lesson');

  await type(ada, 'end', 'end', 'score', ...laying(2), 'draw', 'start', 'score');
  await expect(board).toContainText('That is the whole game');
  await expect(ada.button('I’m ready')).toBeVisible();

  // Closing the lesson, perhaps by a stray tap, must not begin the try that counts.
  await page.keyboard.press('Escape');
  await expect(board).toBeHidden();
  await ada.press('Learn first');
  await ada.press('Skip');
  await expect(page).toHaveURL(/\/r\//);
});
