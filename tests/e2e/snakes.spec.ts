import { expect } from '@playwright/test';
import { allCaughtUp, ManualClock, startRelay, throwDice } from '@tumbletile/server/testing';
import { type SnakesView } from '@tumbletile/snakes/rules';
import { playOut, roll } from './support/snakes-moves.ts';
import { startMatch } from './support/player.ts';
import { test } from './support/player-fixture.ts';
import {
  board,
  EVENTFUL_WIN,
  eventfulDice,
  expectedLog,
  log,
  NAMES,
  odds,
  orderPanel,
  startAgainst,
  throwWhenDue,
} from './support/snakes-screen.ts';

for (const count of [2, 3, 4]) {
  test(`${count} play to the win, and every screen agrees`, async ({ server, player }) => {
    server.fixOutcomes({ dice: eventfulDice(count) });
    const names = NAMES.slice(0, count);
    const players = await Promise.all(names.map((name) => player(name, server)));
    const watcher = await server.connect<SnakesView>(await startMatch('snakes', players));
    await playOut(players);
    await watcher.settle();
    const standings = names.map((name, seat) => `${name} is on square ${seat === 0 ? 100 : 31}.`);
    for (const each of players) {
      await expect(board(each)).toHaveAccessibleName(`The board. ${standings.join(' ')}`);
      await expect(log(each)).toHaveText(expectedLog(watcher), { useInnerText: true });
      const divider = await log(each).getByText('Game not over.').first().boundingBox();
      expect(divider?.width, 'its words are for screen readers alone').toBe(1);
      await expect(each.result.getByRole('heading')).toHaveText(
        each === players[0] ? /You win/ : /Ana wins/,
      );
    }
  });
}

test('only those who tied throw again, and all slide into order', async ({ server, player }) => {
  server.fixOutcomes({ dice: [5, 3, 3, 2, 6] });
  const ana = await player('Ana', server);
  const [rivals] = await startAgainst(['Ben', 'Cy'], ana, server);
  const places = orderPanel(ana).getByRole('listitem');
  await roll(ana);
  await throwWhenDue(rivals!);
  await throwWhenDue(rivals!);
  await expect(places).toHaveText([/Ana.*5.*1st/, /Ben.*3.*Tied/, /Cy.*3.*Tied/]);
  await expect(ana.button('Roll')).toBeDisabled();
  await throwDice([rivals!], 2);
  await expect(places).toHaveText([/Ana.*1st/, /Cy.*6.*2nd/, /Ben.*2.*3rd/]);
  await expect(ana.seats).toHaveText([/Ana/, /Cy/, /Ben/]);
  await roll(ana);
  await expect(orderPanel(ana)).toBeHidden();
});

test('the turn clock is right on a device whose clock is wrong, and throws when it runs out', async ({
  startServer,
  player,
}) => {
  const clock = new ManualClock();
  const server = await startServer({ clock, dice: [4] });
  const ana = await player('Ana', server);
  await ana.page.clock.install({ time: new Date('1999-12-31') });
  const [ben] = await startAgainst(['Ben'], ana, server, { turnSeconds: 300 });
  await expect(ana.page.getByRole('timer')).toHaveText(/5:00|4:[3-5]\d/);
  await ana.page.clock.setSystemTime(new Date('2077-01-01'));
  clock.advance(60_000);
  await ana.page.clock.fastForward(60_000);
  await expect(ana.page.getByRole('timer')).toHaveText(/4:00|3:[2-5]\d/);
  clock.advance(240_000);
  await expect(log(ana)).toContainText('Ana ran out of time, so the server throws for them.');
  await expect(log(ana)).toContainText('Ana throws a 4 for the order.');
  await allCaughtUp([ben!]);
  expect(ben!.room.moves).toEqual([1, 0]);
});

test('a match by keyboard alone is told in full, each event once, across a lost connection', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: eventfulDice(2) });
  const relay = await startRelay(server.url);
  const ana = await player('Ana', relay);
  const [ben] = await startAgainst(['Ben'], ana, server);
  const { keyboard } = ana.page;

  for (let turn = 0; turn <= EVENTFUL_WIN.length; turn++) {
    await expect(ana.button('Roll')).toBeEnabled();
    await expect(ana.button('Roll')).toBeFocused();
    await expect(ana.announcements.getByText('You are next.')).not.toHaveCount(0);
    await keyboard.press(turn % 2 === 0 ? 'Enter' : 'Space');
    if (turn === 2) {
      await expect(log(ana)).toContainText('moves to square 20.');
      relay.silence();
    }
    await throwWhenDue(ben!);
    if (turn === 2) relay.cut();
    if (turn !== 6) continue;

    await expect(ana.button('Roll')).toBeEnabled();
    for (const key of ['Tab', 'Enter']) await keyboard.press(key);
    await expect(ana.dialog).toContainText('Ana is on square 96.');
    await expect(ana.dialog).toContainText('A 1 reaches the snake from 97 down to 76.');
    await keyboard.press('Escape');
    await expect(ana.button('Where is everyone?')).toBeFocused();
    await keyboard.press('Shift+Tab');
  }

  await expect(ana.result.getByRole('heading')).toBeFocused();
  const heard = await ana.announcements.getByRole('paragraph').allTextContents();
  expect(heard.filter((line) => !/joined|onnect|You are next/.test(line)).join(' ')).toBe(
    expectedLog(ben!),
  );
  await relay.close();
});

test('board, die and players are whole on every size of screen, and the odds can be hidden', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: eventfulDice(4) });
  const ana = await player('Wilhelmina Wollstone', server);
  const [rivals] = await startAgainst(
    ['Maximilian Mumford W', 'محمد عبد الرحمن', '李明'],
    ana,
    server,
    {
      startOffBoard: true,
      turnSeconds: 300,
    },
  );
  await roll(ana);
  for (let turn = 0; turn < 3; turn++) await throwWhenDue(rivals!);
  await roll(ana);
  await expect(orderPanel(ana)).toBeHidden();

  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [568, 320],
    [844, 390],
    [768, 1024],
    [1280, 800],
    [1920, 1080],
  ] as const) {
    await ana.page.setViewportSize({ width, height });
    for (const part of [
      board(ana),
      ana.button('Roll'),
      ana.seats.first(),
      ana.seats.last(),
      odds(ana),
    ]) {
      await expect(part, `${width} by ${height}`).toBeInViewport({ ratio: 0.99 });
    }
  }

  await ana.press('Show the odds');
  await ana.page.reload();
  await expect(board(ana)).toBeVisible();
  await expect(odds(ana)).toBeHidden();
});
