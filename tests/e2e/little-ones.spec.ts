import { expect } from '@playwright/test';
import { throwDice } from '@tumbletile/server/testing';
import { animals, pointedAt, tapPointedAt } from './support/little-ones.ts';
import { test } from './support/player-fixture.ts';
import type { Player } from './support/player.ts';
import { board, log, odds } from './support/snakes-screen.ts';
import { recordSpeech } from './support/speech.ts';

async function tap(player: Player, times: number): Promise<void> {
  for (let taps = 0; taps < times; taps++) await tapPointedAt(player);
}

/** Letters that are drawn, as against those for a screen reader alone. */
function lettersShown({ page }: Player): Promise<string> {
  return page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true) as HTMLElement;
    for (const hidden of copy.querySelectorAll('.visually-hidden')) hidden.remove();
    return copy.textContent.replace(/\P{L}/gu, '');
  });
}

test('two children play a match by position alone, and hear all of it', async ({
  server,
  player,
}) => {
  // A tie for the order; then Frog goes 1, 3→11, 15→26, 26, 30, and Lion 1, 2, 3→11, 14→4.
  server.fixOutcomes({ dice: [2, 2, 1, 5, 2, 1, 4, 1, 5, 3, 4] });
  const table = await player('Parent', server);
  const speech = await recordSpeech(table.page);
  await table.open();
  await table.moreWays('snakes');
  await table.press('Little ones');
  await table.page.getByRole('switch', { name: 'Count by tapping' }).click();
  await table.press('Pick animals');

  await expect.poll(speech.texts).toEqual(['Pick your animal!']);
  await animals(table).nth(4).dblclick();
  await animals(table).nth(1).click();
  await tap(table, 4 + 1);
  const [two, three] = [await tapPointedAt(table), await tapPointedAt(table)];
  const { x, y, width, height } = (await board(table).boundingBox())!;
  const squareAt = (at: typeof two) =>
    [(6 * (at.x - x)) / width, (5 * (at.y - y)) / height].map(Math.floor);
  expect([two, three].map(squareAt)).toEqual([
    [1, 4],
    [2, 4],
  ]);
  await tap(table, 1 + 1);
  await expect.poll(() => speech.texts().at(-1)).toBe('Your turn, Frog!');
  expect(await lettersShown(table)).toBe('');
  expect(speech.texts().slice(1)).toEqual([
    ...['Lion! Who is next? Pick your animal!', 'Frog! Let’s play!'],
    ...['Your turn, Lion! Tap the die.', 'You threw a 2!', 'Your turn, Frog!', 'You threw a 2!'],
    'The same! Throw again.',
    ...[
      'Your turn, Lion!',
      'You threw a 1!',
      'Your turn, Frog!',
      'You threw a 5!',
      'Frog goes first!',
    ],
    ...[
      'Your turn, Frog!',
      'You threw a 2! Tap each shining square.',
      '2',
      '3',
      'A ladder! Up to 11!',
    ],
    ...['Your turn, Lion!', 'You threw a 1!', '2', 'Your turn, Frog!'],
  ]);

  speech.spoken.length = 0;
  await table.page.reload();
  await tap(table, 1 + 4 + (1 + 1) + 1 + (1 + 3) + (1 + 4));
  await expect.poll(() => speech.texts().at(-1)).toMatch(/^Well done/);
  expect(speech.texts()).toEqual([
    ...['Your turn, Frog! Tap the die.', 'You threw a 4! Tap each shining square.'],
    ...['12', '13', '14', '15', 'A ladder! Up to 26!'],
    ...['Your turn, Lion!', 'You threw a 1!', '3', 'A ladder! Up to 11!'],
    ...['Your turn, Frog!', 'You threw a 5!', 'Too many! Try again next time.'],
    ...['Your turn, Lion!', 'You threw a 3!', '12', '13', '14', 'A snake! Slide down to 4!'],
    ...['Your turn, Frog!', 'You threw a 4!', '27', '28', '29', '30'],
    ...['Frog reached the star! Hooray!', 'And hooray for Lion!'],
    'Well done, everyone! Tap the round button to play again.',
  ]);
  expect(await lettersShown(table)).toBe('');

  await tap(table, 1);
  await expect(board(table)).toHaveAccessibleName(/Lion is on square 1\. Frog is on square 1\./);
});

test('a child sits at an ordinary table, and hears it in the language of the device', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: [1, 6, 2, 3] });
  const child = await player('Lucía', server, { locale: 'es-MX' });
  const speech = await recordSpeech(child.page);
  const granny = await server.host('snakes');
  await child.open(`r/${granny.code}`);
  await child.page.getByRole('textbox').fill(child.name);
  await child.page.keyboard.press('Enter');
  await child.press('Menú');
  await child.page.getByRole('switch', { name: 'Peques' }).click();
  await child.page.keyboard.press('Escape');
  await granny.must({ type: 'sit', name: 'Nana' });
  await granny.must({ type: 'start' });

  await animals(child).first().click();
  await tap(child, 1);
  await expect.poll(speech.texts).toContain('Le toca a Nana.');
  await throwDice([granny], 2);
  await tap(child, 1);
  await expect
    .poll(() => speech.texts().slice(-7))
    .toEqual([
      '¡Te toca, Lucía!',
      ...['¡Has sacado un 3!', '2', '3', '4', '¡Una escalera! ¡Arriba, hasta el 14!'],
      'Le toca a Nana.',
    ]);
  expect(speech.texts().join(' ')).toContain('Nana ha sacado un 2. 2 3 ');
  expect(new Set(speech.spoken.map(({ lang }) => lang))).toEqual(new Set(['es-ES']));
});

test('with no voice for the language, pictures carry a game against the robot', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: [6, 1, 2, 1] });
  const child = await player('Parent', server);
  const speech = await recordSpeech(child.page, { voices: ['fr-FR'] });
  await child.open();
  await child.moreWays('snakes');
  await child.press('Little ones');
  await expect(child.dialog).toContainText('This device has no English voice');
  await child.page.getByRole('radio', { name: '1' }).check();
  await child.press('Pick animals');
  await animals(child).first().click();
  await tap(child, 2);
  await expect(board(child)).toHaveAccessibleName(/Fox is on square 11\. \S+ is on square 2\./);
  await expect(pointedAt(child)).toBeVisible();
  await expect(log(child).or(odds(child))).toHaveCount(0);
  expect(speech.spoken).toEqual([]);
});
