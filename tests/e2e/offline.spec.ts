import { gzipSync } from 'node:zlib';
import { expect, type Locator } from '@playwright/test';
import { createApi } from '@tumbletile/client';
import { startTestServer } from '@tumbletile/server/testing';
import { freePort } from '@tumbletile/server/testing/free-port';
import type { Action } from '@tumbletile/words/rules';
import { animals, tapPointedAt } from './support/little-ones.ts';
import {
  clearHttpCache,
  expectKept,
  keptFiles,
  playABot,
  test,
  WITH_WORKER,
} from './support/offline.ts';
import { Player } from './support/player.ts';
import { webRoot } from './support/server-fixtures.ts';
import { board } from './support/snakes-screen.ts';
import { act, place } from './support/words.ts';

const ADVICE: [RegExp, Action][] = [
  [/^Draw/, 'draw'],
  [/^Place it at the start/, 'start'],
  [/^Place it at the end/, 'end'],
  [/^Press “Clear/, 'discard'],
  [/^Press “Take back/, 'take-back'],
  [/^Press/, 'score'],
];

const onDevice = ({ page }: Player): Locator => page.getByRole('link', { name: /On this device/ });

/** The device's own bot takes its time, so the page's clock is moved on for it. */
async function rollToTheEnd({ page, result }: Player): Promise<void> {
  const ready = page.getByRole('button', { name: /^Roll/, disabled: false });
  while (!(await result.isVisible())) {
    await ready.evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
    await page.clock.fastForward(1500);
  }
}

async function followHintsToAWord(player: Player): Promise<void> {
  const hint = player.page.locator('.bubble', { hasText: 'The next word is' });
  for (;;) {
    await player.press('Hint');
    const advice = (await hint.innerText()).trim();
    await act(player, ADVICE.find(([pattern]) => pattern.test(advice))![1]);
    if (advice.startsWith('Press “Score')) return;
    await expect(hint).toBeHidden();
  }
}

test('after one visit, both games play with the server stopped', async ({ player }) => {
  const server = await startTestServer({ webRoot, basePath: '/games', port: await freePort() });
  const ann = await player('Ann', server, WITH_WORKER);
  const { page } = ann;
  try {
    await page.goto(server.url);
    await expectKept(ann);
    const kept = await keptFiles(ann);
    expect(
      kept.flatMap((url) => /(messages|accepted|common)-\w\w(-XA)?/.exec(url)?.[0] ?? []).sort(),
    ).toEqual(['accepted-en', 'common-en', 'messages-en']);
    // The server's own compression is this or better, but a quick build has none.
    let bytes = 0;
    for (const url of kept) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    expect(bytes).toBeLessThan(2_000_000);
  } finally {
    await server.close();
  }
  await clearHttpCache(ann);
  await page.clock.install();
  await page.reload();

  await test.step('what needs the server says so', async () => {
    await ann.press('Play with friends');
    await expect(ann.announcements).toContainText('friends on other devices needs the server');
    await ann.open('daily');
    await expect(page.getByText(/needs? the server/)).toBeVisible();
    await ann.open('settings');
    await expect(page.getByText('Ready to play offline.')).toBeVisible();
    await page.getByLabel('Language').selectOption('de');
    await expect(page.getByText('Another language needs the server.')).toBeVisible();
  });

  await test.step('a match against a bot, its replay and its rematch', async () => {
    await ann.open();
    await ann.moreWays('snakes');
    await page.getByRole('radio', { name: '30 squares' }).check();
    await ann.press('Play a bot');
    await expect(board(ann)).toBeVisible();
    await rollToTheEnd(ann);
    await expect(ann.button('Share')).toBeHidden();
    await page.getByRole('link', { name: 'Replay' }).click();
    await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
    await page.getByRole('link', { name: 'Back to the room' }).click();
    await ann.press('Rematch');
    await expect(ann.result).toBeHidden();
  });

  await test.step('a solitaire with hints, a reload and its review', async () => {
    await page.getByRole('link', { name: 'Tumbletile home' }).click();
    await ann.press('Play solitaire');
    await followHintsToAWord(ann);
    await expect(place(ann, 'Your score')).toHaveText(/^[1-9]\d* points/);
    const score = await place(ann, 'Your score').textContent();
    await ann.open();
    await expect(onDevice(ann)).toHaveText([/Word solitaire/, /Snakes and Ladders/]);
    await onDevice(ann).first().click();
    await expect(place(ann, 'Your score')).toHaveText(score!);
    await act(ann, 'give-up');
    await expect(page.getByText(/^You scored \d+, with hints/)).toBeVisible();
    expect(page.workers(), 'the solver’s worker').toHaveLength(1);
  });

  await test.step('Little ones', async () => {
    await ann.open();
    await ann.moreWays('snakes');
    await ann.press('Little ones');
    await ann.press('Pick animals');
    await animals(ann).nth(4).click();
    await animals(ann).nth(1).click();
    await tapPointedAt(ann);
    await tapPointedAt(ann);
  });

  await test.step('deleting the guest deletes the games', async () => {
    await ann.open('settings');
    await ann.press('Delete my guest');
    await ann.press('Delete for good');
    await expect(ann.button('Play solitaire')).toBeVisible();
    await expect(onDevice(ann)).toHaveCount(0);
    const rows = await page.evaluate(async () => {
      const done = <Result>(request: IDBRequest<Result>) =>
        new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('tumbletile:/games/'));
      const count = (name: string) => done(database.transaction(name).objectStore(name).count());
      return Promise.all([...database.objectStoreNames].map(count));
    });
    expect(rows).toEqual([0, 0, 0]);
  });
});

test('a proxy’s 502 and silence count as gone, and an answer does not', async ({
  player,
  proxyFor,
  server,
}) => {
  const proxy = await proxyFor(server);
  const ann = await player('Ann', proxy, WITH_WORKER);
  const { page } = ann;
  const isOnServer = async () => (await server.services.rooms.open(ann.code)) !== null;
  await ann.open();
  await expectKept(ann);
  // Time stands still, so a busy machine cannot make the server look silent.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1_000_000);
  await playABot(ann);
  await page.waitForURL('**/r/*');
  await page.clock.resume();
  await expect(board(ann)).toBeVisible();
  expect(await isOnServer()).toBe(true);
  const online = ann.code;

  // A proxy's request for its password is left to the browser.
  proxy.intercept = () => 401;
  const asked = await page.goto(proxy.url);
  expect([asked!.status(), asked!.fromServiceWorker()]).toEqual([401, false]);
  // Once that is given, the address is again one that opens offline.
  proxy.intercept = () => undefined;
  await ann.open('settings?direct=');
  await expect(page).toHaveURL(/\/settings$/);
  proxy.intercept = () => 404;
  await ann.open('rules');
  await expect(ann.heading('How to play')).toBeVisible();

  proxy.intercept = () => 502;
  await ann.open();
  await ann.moreWays('snakes');
  await ann.press('Play on this device');
  await ann.press('Start');
  await expect(board(ann)).toBeVisible();
  expect(await isOnServer()).toBe(false);
  await ann.press('Menu');
  await expect(ann.dialog).toContainText('This game is on this device alone.');
  await ann.press('Leave');
  await ann.press('Everyone on this device leaves');
  await expect(page.getByText('your games cannot be listed')).toBeVisible();

  let wake!: (value?: unknown) => void;
  const woken = new Promise((resolve) => (wake = resolve));
  proxy.intercept = () => woken;
  await page.reload();
  await playABot(ann);
  await page.clock.fastForward(5000);
  await expect(board(ann)).toBeVisible();
  const late = page.waitForResponse('**/api/rooms');
  wake();
  expect(await isOnServer()).toBe(false);

  // The room that the server makes too late is left, and does not stand under Your games.
  const token = (await (await late).request().headerValue('x-tumbletile-token'))!;
  const listed = async () =>
    (await createApi(server.url, token).me()).rooms.map(({ code }) => code);
  await expect.poll(listed).toEqual([online]);

  const tab = new Player('Ann', await page.context().newPage(), proxy.url);
  await tab.open();
  await expect(tab.page.getByRole('link', { name: /Snakes and Ladders/ })).toHaveCount(2);
  await expect(onDevice(tab)).toHaveCount(1);
});
