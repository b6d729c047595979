import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { allCaughtUp, throwDice } from '@tumbletile/server/testing';
import { connectAs, seatAll } from './support/rivals.ts';
import { freezeClock } from './support/freeze-clock.ts';
import { QUICK_WIN } from './support/snakes-moves.ts';
import { test } from './support/player-fixture.ts';

test('fair dice are verified, and one tap shows why and what everyone threw', async ({
  server,
  player,
}) => {
  const ana = await player('Ana', server);
  const devices = await seatAll(server, 'snakes', ana, ['Ben']);
  await throwDice(devices);
  await expect(ana.page.getByRole('region', { name: 'How the odds moved' })).toContainText(
    /The biggest swing\. On throw \d+/,
  );

  await ana.press(/^Dice verified/);
  await expect(ana.dialog).toContainText('This device saw it');
  await expect(ana.dialog).toContainText('Yours is in there.');
  const own = (devices[0]!.events as { seat?: number; die?: number }[]).filter(
    ({ seat }) => seat === 0,
  );
  const tally = [1, 2, 3, 4, 5, 6].map(
    (face) => `Face ${face}: ${own.filter(({ die }) => die === face).length}`,
  );
  await expect(ana.dialog.getByRole('figure', { name: /^Ana/ }).getByRole('listitem')).toHaveText(
    tally,
  );

  await ana.press('Close');
  await ana.page.getByRole('link', { name: 'Replay' }).click();
  await expect(ana.page.getByRole('slider', { name: 'Position' })).toBeVisible();
  await ana.press(/^Dice verified/);
  await expect(ana.dialog).toContainText(/This device saw it.*Yours is in there/s);
  await ana.press('Close');
  await ana.page.getByRole('link', { name: 'Back to the room' }).click();
  await expect(ana.button('Rematch')).toBeVisible();
});

test('fair dice are verified for someone who gave up a seat and was handed another', async ({
  server,
  player,
}) => {
  const [ana, ben] = await server.lobby('snakes', ['Ana', 'Ben']);
  const cy = await player('Cy', server);
  await cy.join(ana!.code);
  await ana!.settle();
  await ana!.must({ type: 'remove', player: ana!.room.seats[2]!.player });
  await cy.press('Just watch');
  await ana!.must({ type: 'start' });
  ben!.close();
  await ana!.until(({ presence }) => presence.away.length > 0 && presence.watchers[0]?.name);
  await ana!.must({
    type: 'give-seat',
    player: ana!.room.seats[1]!.player,
    watcher: ana!.presence.watchers[0]!.id,
  });
  await throwDice([ana!, await connectAs(server, cy)]);
  await expect(cy.button(/^Dice verified/)).toBeVisible();
});

test('rigged dice are not verified, and the first false throw is named', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: QUICK_WIN });
  const ana = await player('Ana', server);
  await throwDice(await seatAll(server, 'snakes', ana, ['Ben']));
  await ana.press(/^Dice not verified/);
  await expect(ana.dialog).toContainText(/Step \d+: the record says .*"die":\d.* but the secret/);
  await expect(ana.page.getByText('Dice verified')).toBeHidden();
});

test('nothing is called verified while the replay cannot be fetched', async ({
  server,
  player,
}) => {
  const ana = await player('Ana', server);
  const devices = await seatAll(server, 'words', ana, ['Ben']);
  await ana.page.route('**/api/replays/*', (route) => route.abort(), { times: 1 });
  for (const device of devices) await device.must(device.moveCommand({ type: 'give-up' }));
  await expect(ana.page.getByText('The match could not be checked.')).toBeVisible();
  await expect(ana.page.getByText('verified')).toBeHidden();
  await ana.press('Check again');
  await expect(ana.button(/^Deck verified/)).toBeVisible();
  await expect(ana.page.locator(':focus')).toContainText('Deck verified');
});

test('a stranger can play, pause, step, scrub and download a replay', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: QUICK_WIN });
  const devices = await server.match('snakes', ['Ana', 'Ben']);
  await throwDice(devices);
  const { replay, secret } = devices[0]!.room;
  const viewer = await player('Vi', server);
  const { page } = viewer;
  await page.clock.install();
  await viewer.open(`replay/${replay}`);
  const position = page.getByRole('slider', { name: 'Position' });
  const board = page.getByRole('img', { name: /^The board/ });

  await viewer.press('Step forward');
  await expect(page.getByText('Ana throws a 6 for the order.')).toBeVisible();
  await position.fill('9');
  await expect(board).toHaveAccessibleName(/Ana is on square 84/);
  await viewer.press('Step back');
  await expect(board).toHaveAccessibleName(/Ana is on square 26/);

  await freezeClock(page);
  await viewer.press('Play');
  await page.clock.runFor(2000);
  await viewer.press('Pause');
  await page.clock.runFor(10_000);
  await expect(position).toHaveValue('10');
  await viewer.press('Play');
  await page.clock.runFor(10_000);
  await expect(page.getByText('Ana wins the game!')).toBeVisible();
  await expect(viewer.button('Play')).toBeVisible();
  await expect(viewer.button(/^Dice not verified/)).toBeVisible();

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  const file = await readFile(await (await downloading).path(), 'utf8');
  expect(JSON.parse(file)).toMatchObject({ format: 'tumbletile-replay', id: replay, secret });
});

test('the page of a word race verifies its deck, and claims no more than the file shows', async ({
  server,
  player,
}) => {
  const host = await server.host('words');
  const devices = [host, await server.connect(host.code)];
  for (const [seat, name] of ['Ana', 'Ben'].entries())
    await devices[seat]!.must({ type: 'sit', name });
  await host.must({ type: 'start' });
  await allCaughtUp(devices);
  for (const device of devices) {
    for (const type of ['draw', 'give-up']) {
      await device.must(device.moveCommand({ type }));
      await device.settle();
    }
  }
  const viewer = await player('Vi', server);
  await viewer.open(`replay/${devices[1]!.room.replay}`);
  await viewer.press('Step forward');
  await expect(viewer.page.getByRole('slider', { name: 'Position' })).toHaveValue('1');
  await viewer.press(/^Deck verified/);
  await expect(viewer.dialog).toContainText('This device was not there to see it.');
  await expect(viewer.dialog).toContainText('No player’s device added a random number');
});

test('a link to no replay says so', async ({ server, player }) => {
  const viewer = await player('Vi', server);
  await viewer.open('replay/abc123');
  await expect(viewer.page.getByText('There is no replay at this link.')).toBeVisible();
});
