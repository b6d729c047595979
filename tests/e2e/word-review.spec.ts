import { expect } from '@playwright/test';
import type { Review } from '@tumbletile/words/solver';
import { test } from './support/player-fixture.ts';
import { act, deal, laying, place, type } from './support/words.ts';

test('a turning point, played the other way, gives the points that it claimed', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const { page } = ada;
  await deal(server, [ada], 'PLANETQUIZ');
  await type(ada, ...laying(6), 'score');
  await expect(page.getByText('PLANET: 6 letters!')).toBeVisible();
  // The U goes before the Q, which spoils QUIZ.
  await type(ada, 'draw', 'end', 'draw', 'start');
  await expect(page.getByText('PLANET: 6 letters!')).toBeHidden();
  const answer = page.waitForResponse(/\/review\?seat=0$/);
  await act(ada, 'give-up');
  const [point] = ((await (await answer).json()) as Review).turningPoints!;
  expect(point).toMatchObject({ move: 16, lost: 22, reach: 30 });

  const shown = page.getByRole('list', { name: 'Turning points' });
  await expect(shown).toContainText('Placing the U at the end kept 22 more points within reach.');
  await expect(shown.getByRole('img', { name: 'Playable tile: U' })).toBeVisible();
  await ada.press('What does QUIZ mean?');
  await expect(page.getByRole('dialog')).toContainText('examination');
  await page.keyboard.press('Escape');

  await ada.press('Try from here');
  const practice = page.getByRole('dialog', { name: 'Practice' });
  await expect(practice.getByRole('region', { name: 'Your board' })).toBeFocused();
  await type(ada, 'draw');
  await ada.press('Show me how');
  await expect(practice.getByText('Place it at the end.').first()).toBeVisible();
  await type(ada, ...point!.line!.actions);
  await expect(place(ada, 'Your score')).toHaveText(/^30\b/);
  await expect(practice.getByText('You got there: 30 points, against 8').first()).toBeVisible();

  await page.keyboard.press('Escape');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('You scored 8.');
});

test('a long word has its moment on the rack, unless motion is reduced', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server, { reducedMotion: 'no-preference' });
  const { page } = ada;
  await deal(server, [ada], 'PLANETQUIZ');
  // The moment passes by itself, so it is held at its start.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.insertRule('[data-long-word] { animation-play-state: paused !important }');
    document.adoptedStyleSheets = [sheet];
  });
  await type(ada, ...laying(6), 'score');
  await expect(page.locator('[data-long-word]')).toBeVisible();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('[data-long-word]')).toBeHidden();
  await expect(page.getByText('PLANET: 6 letters!')).toBeVisible();
});
