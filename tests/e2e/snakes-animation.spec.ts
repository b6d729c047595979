import { expect } from '@playwright/test';
import { throwDice } from '@tumbletile/server/testing';
import { type SnakesView } from '@tumbletile/snakes/rules';
import { connectAs } from './support/rivals.ts';
import { freezeClock } from './support/freeze-clock.ts';
import { roll } from './support/snakes-moves.ts';
import { test } from './support/player-fixture.ts';
import {
  board,
  eventfulDice,
  expectedLog,
  log,
  NAMES,
  odds,
  startAgainst,
  throwWhenDue,
} from './support/snakes-screen.ts';

const MOVING = { reducedMotion: 'no-preference' } as const;

test('a double tap counts once, though the next throw is on the same device', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: [6, 1, 6, 1, 1] });
  const tablet = await player('Ana', server);
  await tablet.page.clock.install();
  const host = await server.host<SnakesView>('snakes', { sixRollsAgain: true });
  await tablet.join(host.code);
  const sameGuest = await connectAs(server, tablet);
  await sameGuest.must({ type: 'sit', name: 'Ben' });
  await host.must({ type: 'start' });
  await expect(board(tablet)).toBeVisible();
  await freezeClock(tablet.page);

  for (const [name, told] of [
    ['Ana', 'Ana throws a 6 for the order.'],
    ['Ben', 'The order of play is Ana, Ben.'],
    ['Ana', 'A six: Ana throws again.'],
    ['Ana', 'moves to square 8.'],
  ] as const) {
    await expect(tablet.page.getByText(`${name}’s turn`)).toBeVisible();
    await tablet.button(`Roll for ${name}`).dblclick();
    await expect(log(tablet)).toContainText(told);
    // A slower second tap, which comes after the server's answer.
    await tablet.page.clock.runFor(600);
    await tablet.button(/^Roll/).click({ force: true });
    await tablet.page.clock.runFor(200);
  }
  await expect(tablet.button('Roll for Ben')).toBeEnabled();
  await host.settle();
  expect(host.room.moves).toEqual([3, 1]);
});

test('nothing tells a result before the token arrives, yet Roll is never held up', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: [1, 6, 3, 1] });
  const ana = await player('Ana', server, MOVING);
  await ana.page.clock.install();
  const [ben] = await startAgainst(['Ben'], ana, server);
  await roll(ana);
  await throwWhenDue(ben!);
  await expect(odds(ana)).toHaveAccessibleName('Chances to win: Ben 51%, Ana 49%');
  await freezeClock(ana.page);

  await throwWhenDue(ben!);
  await expect(ana.button('Roll')).toBeEnabled();
  await ana.page.clock.runFor(1300);
  await expect(odds(ana)).toHaveAccessibleName('Chances to win: Ben 51%, Ana 49%');
  await expect(ana.page).toHaveTitle(/^Ben’s turn/);
  await expect(board(ana)).not.toHaveAccessibleName(/14/);
  for (const teller of [log(ana), ana.announcements, ana.seats.first()])
    await expect(teller).not.toContainText('14');

  await roll(ana);
  await ben!.until(({ room }) => room.view?.squares[0] === 2);
  await ana.page.clock.runFor(1000);
  await expect(ana.announcements).toContainText('Ben climbs from 4 to 14.');
  await expect(ana.seats.first()).toContainText('14');
});

test('a tab that was hidden for twenty moves shows the present, with nothing left to play', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: eventfulDice(4) });
  const devices = await server.match<SnakesView>('snakes', NAMES);
  const watcher = await player('Wes', server, MOVING);
  await watcher.page.clock.install();
  await watcher.open(`r/${devices[0]!.code}`);
  await expect(board(watcher)).toBeVisible();
  await freezeClock(watcher.page);
  const setHidden = (hidden: boolean): Promise<void> =>
    watcher.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  await throwDice(devices, 1);
  await setHidden(true);
  await throwDice(devices, 20);
  await expect(board(watcher)).toHaveAccessibleName(/Ana is on square 90/);
  await setHidden(false);
  await expect(log(watcher)).toHaveText(expectedLog(devices[0]!), { useInnerText: true });

  // The emote follows the winning throw, which the stopped clock keeps in the air.
  await throwDice(devices);
  await devices[0]!.must({ type: 'emote', emote: 'wave' });
  await expect(watcher.announcements).toContainText('Ana says: Hello!');
  await expect(watcher.page.getByText('You are watching.')).toBeVisible();
  await expect(watcher.result).toBeHidden();
});
