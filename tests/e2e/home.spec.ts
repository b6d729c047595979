import { expect } from '@playwright/test';
import { throwDice } from '@tumbletile/server/testing';
import { seatAll } from './support/rivals.ts';
import { QUICK_WIN } from './support/snakes-moves.ts';
import { test } from './support/player-fixture.ts';

test('a newcomer’s solitaire is Relaxed, and Classic is remembered', async ({ server, player }) => {
  const ada = await player('Ada', server);
  const takeBack = ada.button(/^Take back/);
  await ada.open();
  await ada.page.getByLabel('Your name').pressSequentially('Wilhelmina Wollstonecraft');
  await ada.press('Play solitaire');
  await expect(ada.page.getByLabel('Your name'), 'a long name is refused, not cut').toBeFocused();
  await ada.page.getByLabel('Your name').fill('Ada');
  await ada.press('Play solitaire');
  await expect(takeBack).toBeVisible();

  await ada.open();
  await ada.moreWays('words');
  await ada.dialog.getByRole('radio', { name: 'Classic' }).check();
  await ada.open();
  await ada.press('Play solitaire');
  await expect(ada.button(/^Draw/)).toBeVisible();
  await expect(takeBack).toBeHidden();
});

test('the home page lists what waits, above the fold, and says when it cannot', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: QUICK_WIN });
  const ada = await player('Ada', server, { viewport: { width: 360, height: 640 } });
  const { page } = ada;
  const cards = page.getByRole('region', { name: 'Your games' }).getByRole('link');
  const [own, bo] = await seatAll(server, 'snakes', ada, ['Bo']);
  await throwDice([own!, bo!]);
  await ada.page.setViewportSize({ width: 740, height: 340 });
  await expect(ada.button('Rematch')).toBeInViewport({ ratio: 1 });
  await ada.page.setViewportSize({ width: 360, height: 640 });
  await bo!.must({ type: 'rematch' });

  await ada.arrive();
  await ada.moreWays('snakes');
  await ada.button('Play a bot').dblclick();
  await expect(ada.button('Roll')).toBeVisible();
  const botGame = ada.code;
  await ada.open();
  await expect(cards).toHaveText([/Ada and Pip/, /Rematch\?\s+Finished · Ada and Bo/]);
  for (const part of [
    cards.last(),
    page.getByRole('link', { name: /^Today’s puzzle/ }),
    ada.button('Play with friends'),
    ada.button('Play solitaire'),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });

  await page.getByRole('link', { name: botGame }).click();
  for (const choice of ['Menu', 'Leave']) await ada.press(choice);
  await expect(ada.dialog).toContainText('This ends your game.');
  await page.route('**/api/me', (route) => route.abort(), { times: 1 });
  await ada.press('Give up my seat');
  await expect(page.getByText('your games cannot be listed')).toBeVisible();
  await expect(ada.announcements).not.toContainText('The connection is closed');
  await ada.press('Try again');
  await expect(cards).toHaveText([/Ada and Bo/]);
});

test('what the first release kept in a browser is still used', async ({ server, player }) => {
  const [host] = await server.lobby('snakes', ['Bo']);
  const { id, token } = await server.guest();
  await (await server.connect(host!.code, token)).must({ type: 'sit', name: 'Ada' });
  const ada = await player('Ada', server);
  await ada.page.addInitScript(
    (stored) => {
      for (const [key, value] of Object.entries(stored))
        localStorage.setItem(`tumbletile:${key}`, JSON.stringify(value));
    },
    {
      'guest:/': { id, token },
      name: 'Ada',
      strength: 'hard',
      'device-players': ['Mum', 'Kit'],
      'options:words': { preview: 0, freeDiscard: false, takeBack: false, tiles: 20 },
      witnessed: [
        { code: host!.code, match: 1, commitment: host!.room.commitment, nonces: ['a1'] },
      ],
    },
  );
  await ada.open();
  await expect(ada.page.getByLabel('Your name')).toHaveValue('Ada');
  await ada.moreWays('words');
  await expect(ada.dialog).toContainText('Bots: 1, hard');
  for (const name of ['Classic', '20'])
    await expect(ada.dialog.getByRole('radio', { name, exact: true })).toBeChecked();
  await ada.press('Close');
  await ada.moreWays('snakes');
  await ada.press('Play on this device');
  await expect(ada.dialog.getByLabel('Player 2')).toHaveValue('Kit');
  await ada.press('Close');
  await ada.page.getByRole('link', { name: host!.code }).click();
  await expect(ada.seats).toHaveText([/Bo/, /Ada\s+you/]);
});
