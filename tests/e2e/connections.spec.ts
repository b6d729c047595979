import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startRelay, throwDice, type Relay } from '@tumbletile/server/testing';
import { playOut, QUICK_WIN, roll } from './support/snakes-moves.ts';
import { Player, startMatch } from './support/player.ts';
import { test } from './support/player-fixture.ts';
import { webRoot } from './support/server-fixtures.ts';

const UPGRADE_PACKET = '5';

const board = ({ page }: Player) => page.getByRole('img', { name: /^The board/ });
const banner = ({ page }: Player) => page.getByText('Reconnecting…');

async function expectOn(square: number, players: Player[]): Promise<void> {
  for (const player of players) {
    await expect(board(player)).toHaveAccessibleName(new RegExp(`Ada\\D*${square}\\b`));
  }
}

test('a reload keeps the seat, and two tabs can each move', async ({ server, player }) => {
  server.fixOutcomes({ dice: QUICK_WIN });
  const ada = await player('Ada', server);
  const bo = await player('Bo', server);
  const code = await startMatch('snakes', [ada, bo]);
  for (const thrower of [ada, bo, ada, bo]) await roll(thrower);
  await ada.page.reload();
  await expectOn(14, [ada]);

  const tab = new Player('Ada', await ada.page.context().newPage(), server.url);
  await tab.open(`r/${code}`);
  await roll(tab);
  await expectOn(20, [ada, tab, bo]);
  for (const thrower of [bo, ada]) await roll(thrower);
  await expectOn(26, [ada, tab, bo]);
});

test('a killed server undoes nothing, and a throw made meanwhile counts once', async ({
  startProcess,
  player,
}) => {
  const server = await startProcess({ dice: QUICK_WIN });
  const ada = await player('Ada', server);
  const bo = await player('Bo', server);
  await startMatch('snakes', [ada, bo]);
  for (const thrower of [ada, bo, ada, bo]) await roll(thrower);
  await expect(ada.page).toHaveTitle(/^Your turn/);

  await server.kill();
  await expect(banner(ada)).toBeVisible();
  await expectOn(14, [ada, bo]);
  await roll(ada);
  await server.restart();
  await expectOn(20, [ada, bo]);
  await expect(banner(ada)).toBeHidden();
  await expect(ada.announcements).toContainText('Connected again.');
  await playOut([ada, bo]);
  await expect(bo.heading('Ada wins!')).toBeVisible();
});

test.describe('when the link dies silently', () => {
  const behindRelay = test.extend<{
    match: { bo: Player; relay: Relay; adaThrows(): Promise<void> };
  }>({
    match: async ({ server, player }, use) => {
      server.fixOutcomes({ dice: QUICK_WIN });
      const relay = await startRelay(server.url);
      const [ada] = await server.lobby('snakes', ['Ada']);
      const bo = await player('Bo', relay);
      await bo.page.clock.install();
      const upgraded = bo.page
        .waitForEvent('websocket')
        .then((socket) =>
          socket.waitForEvent('framesent', ({ payload }) => payload === UPGRADE_PACKET),
        );
      await bo.join(ada!.code);
      await upgraded;
      await ada!.must({ type: 'start' });
      await throwDice([ada!], 1);
      await roll(bo);
      await ada!.until(({ room }) => room.waitingOn[0] === 0);
      await expect(bo.page).toHaveTitle(/^Ada’s turn/);
      await bo.page.clock.pauseAt(Date.now() + 60_000);
      await use({ bo, relay, adaThrows: () => throwDice([ada!], 1) });
      await relay.close();
    },
  });

  behindRelay(
    'the screen says so within ten seconds, and then catches up',
    async ({ match: { bo, relay, adaThrows } }) => {
      relay.setBlackHole(true);
      relay.silence();
      await adaThrows();
      await bo.page.clock.runFor(10_000);
      await expect(banner(bo)).toBeVisible();

      relay.setBlackHole(false);
      relay.cut();
      await bo.page.clock.resume();
      await expectOn(14, [bo]);
      await expect(banner(bo)).toBeHidden();
    },
  );

  behindRelay(
    'a phone that wakes looks for the present at once',
    async ({ match: { bo, relay, adaThrows } }) => {
      relay.silence();
      await adaThrows();
      const reopened = bo.page.waitForEvent('websocket');
      await bo.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      await bo.page.clock.runFor(1100);
      await reopened;
      await bo.page.clock.resume();
      await expectOn(14, [bo]);
    },
  );
});

test('a match is played in a browser that refuses storage, across a reload', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: QUICK_WIN });
  const ada = await player('Ada', server);
  const bo = await player('Bo', server);
  await ada.page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await startMatch('snakes', [ada, bo]);
  await ada.page.reload();
  await playOut([ada, bo]);
  await expect(ada.heading('You win!')).toBeVisible();
});

test('a guest whom the server has forgotten is replaced without a word', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  await ada.open();
  await ada.page.evaluate(() =>
    localStorage.setItem('tumbletile:guest:/', '{"id":"gone","token":"gone"}'),
  );
  const [host] = await server.lobby('snakes', ['Bo']);
  await ada.join(host!.code);
  await expect(ada.seats).toHaveText([/Bo/, /Ada/]);
});

test('an open tab takes up a new version, and keeps its seat', async ({ startProcess, player }, {
  outputDir,
}) => {
  const server = await startProcess();
  const ada = await player('Ada', server);
  await ada.create('snakes');
  cpSync(webRoot, outputDir, { recursive: true });
  appendFileSync(join(outputDir, 'index.html'), '<!-- A later build. -->');
  const reloaded = ada.page.waitForEvent('load', { timeout: 60_000 });
  await server.restart({ webRoot: outputDir });
  await reloaded;
  await expect(ada.seats).toHaveText([/Ada\s+you/]);
});

test('a part that fails to load reloads the page once, and then says so', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  await ada.open();
  await ada.page.route('**/RulesPage-*.js', (route) => route.fulfill({ status: 404 }));
  const reloaded = ada.page.waitForEvent('load');
  await ada.page.getByRole('link', { name: 'Rules' }).click();
  await reloaded;
  await expect(ada.heading('This page did not arrive')).toBeVisible();
  await ada.page.unrouteAll();
  await ada.press('Try again');
  await expect(ada.heading('How to play')).toBeVisible();
});
