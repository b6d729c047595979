import { expect, type Locator } from '@playwright/test';
import {
  allAt,
  ManualClock,
  startRelay,
  throwDice,
  type Device,
  type TestServer,
} from '@tumbletile/server/testing';
import {
  CLASSIC,
  describe,
  describeOpening,
  type SnakesEvent,
  type SnakesView,
} from '@tumbletile/snakes/rules';
import { shadow } from './support/company.ts';
import { freeze } from './support/frames.ts';
import { playOut, roll } from './support/moves.ts';
import { startMatch, type Player } from './support/player.ts';
import { test } from './support/players.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Di'];
const MOVING = { reducedMotion: 'no-preference' } as const;
/** Two ladders, a bounce, a bounce onto a snake, and the ladder to 100. */
const EVENTFUL_WIN = [3, 6, 6, 2, 6, 6, 5, 4, 4];

/** The seats play in order. The first wins, while the others throw ones and end on square 31. */
function eventfulDice(count: number): number[] {
  const ones = Array<number>(count - 1).fill(1);
  return [...[6, 5, 4, 3].slice(0, count), ...EVENTFUL_WIN.flatMap((die) => [die, ...ones])];
}

const board = ({ page }: Player): Locator => page.getByRole('img', { name: /^The board/ });
const log = ({ page }: Player): Locator => page.getByRole('region', { name: 'Log' });
const odds = ({ page }: Player): Locator => page.getByRole('img', { name: /^Chances to win/ });
const orderScene = ({ page }: Player): Locator =>
  page.getByRole('region', { name: 'Throws for the order' });

/** The whole match in the package's own words, from the events that a bare client was sent. */
function story({ events, room }: Device<SnakesView>): string {
  const scene = {
    names: room.seats.map(({ name }) => name),
    rules: CLASSIC,
    order: room.view!.order,
  };
  return [
    ...describeOpening(scene.names),
    ...(events as SnakesEvent[]).flatMap((event) => describe(event, scene)),
  ].join(' ');
}

/** The player in the first seat, and rivals without browsers in the others. */
async function against(
  rivals: string[],
  player: Player,
  server: TestServer,
  options?: object,
): Promise<Device<SnakesView>[]> {
  const host = await server.host<SnakesView>('snakes', options);
  await player.join(host.code);
  for (const name of rivals) await host.must({ type: 'sit', name });
  await host.must({ type: 'start' });
  await expect(board(player)).toBeVisible();
  return [host];
}

async function answer(rival: Device): Promise<void> {
  await rival.until(
    ({ room }) => room.phase === 'finished' || room.you.seats.includes(room.waitingOn[0]!),
  );
  await throwDice([rival], 1);
}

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
      await expect(log(each)).toHaveText(story(watcher), { useInnerText: true });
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
  const [rivals] = await against(['Ben', 'Cy'], ana, server);
  const places = orderScene(ana).getByRole('listitem');
  await roll(ana);
  await answer(rivals!);
  await answer(rivals!);
  await expect(places).toHaveText([/Ana.*5.*1st/, /Ben.*3.*Tied/, /Cy.*3.*Tied/]);
  await expect(ana.button('Roll')).toBeDisabled();
  await throwDice([rivals!], 2);
  await expect(places).toHaveText([/Ana.*1st/, /Cy.*6.*2nd/, /Ben.*2.*3rd/]);
  await expect(ana.seats).toHaveText([/Ana/, /Cy/, /Ben/]);
  await roll(ana);
  await expect(orderScene(ana)).toBeHidden();
});

test('a double tap counts once, though the next throw is on the same device', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: [6, 1, 6, 1, 1] });
  const tablet = await player('Ana', server);
  await tablet.page.clock.install();
  const host = await server.host<SnakesView>('snakes', { sixRollsAgain: true });
  await tablet.join(host.code);
  const sameGuest = await shadow(server, tablet);
  await sameGuest.must({ type: 'sit', name: 'Ben' });
  await host.must({ type: 'start' });
  await expect(board(tablet)).toBeVisible();
  await freeze(tablet.page);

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
  const [ben] = await against(['Ben'], ana, server);
  await roll(ana);
  await answer(ben!);
  await expect(odds(ana)).toHaveAccessibleName('Chances to win: Ben 51%, Ana 49%');
  await freeze(ana.page);

  await answer(ben!);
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
  await freeze(watcher.page);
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
  await expect(log(watcher)).toHaveText(story(devices[0]!), { useInnerText: true });

  // The emote follows the winning throw, which the stopped clock keeps in the air.
  await throwDice(devices);
  await devices[0]!.must({ type: 'emote', emote: 'wave' });
  await expect(watcher.announcements).toContainText('Ana says: Hello!');
  await expect(watcher.page.getByText('You are watching.')).toBeVisible();
  await expect(watcher.result).toBeHidden();
});

test('the turn clock is right on a device whose clock is wrong, and throws when it runs out', async ({
  startServer,
  player,
}) => {
  const clock = new ManualClock();
  const server = await startServer({ clock, dice: [4] });
  const ana = await player('Ana', server);
  await ana.page.clock.install({ time: new Date('1999-12-31') });
  const [ben] = await against(['Ben'], ana, server, { turnSeconds: 300 });
  await expect(ana.page.getByRole('timer')).toHaveText(/5:00|4:[3-5]\d/);
  await ana.page.clock.setSystemTime(new Date('2077-01-01'));
  clock.advance(60_000);
  await ana.page.clock.fastForward(60_000);
  await expect(ana.page.getByRole('timer')).toHaveText(/4:00|3:[2-5]\d/);
  clock.advance(240_000);
  await expect(log(ana)).toContainText('Ana ran out of time, so the server throws for them.');
  await expect(log(ana)).toContainText('Ana throws a 4 for the order.');
  await allAt([ben!]);
  expect(ben!.room.moves).toEqual([1, 0]);
});

test('a match by keyboard alone is told in full, each event once, across a lost connection', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: eventfulDice(2) });
  const relay = await startRelay(server.url);
  const ana = await player('Ana', relay);
  const [ben] = await against(['Ben'], ana, server);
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
    await answer(ben!);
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
    story(ben!),
  );
  await relay.close();
});

test('board, die and players are whole on every size of screen, and the odds can be hidden', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: eventfulDice(4) });
  const ana = await player('Wilhelmina Wollstone', server);
  const [rivals] = await against(['Maximilian Mumford W', 'محمد عبد الرحمن', '李明'], ana, server, {
    startOffBoard: true,
    turnSeconds: 300,
  });
  await roll(ana);
  for (let turn = 0; turn < 3; turn++) await answer(rivals!);
  await roll(ana);
  await expect(orderScene(ana)).toBeHidden();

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
