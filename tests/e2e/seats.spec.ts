import { expect } from '@playwright/test';
import { NO_RATE_LIMITS } from '@tumbletile/server-kit';
import { ManualClock, startRelay, throwDice } from '@tumbletile/server/testing';
import { connectAs, seatAll } from './support/rivals.ts';
import { freezeClock } from './support/freeze-clock.ts';
import { screenshotIfAsked } from './support/inspection.ts';
import { QUICK_WIN } from './support/snakes-moves.ts';
import { test } from './support/player-fixture.ts';

test('double taps act once, and a tablet’s players come and go one by one', async ({
  server,
  player,
}) => {
  const tablet = await player('Mum', server, { hasTouch: true });
  await tablet.create('snakes');
  await tablet.button('Add a bot').dblclick({ delay: 50 });
  await expect(tablet.button('Add a bot')).toBeEnabled();
  await expect(tablet.seats).toHaveText([/Mum/, /Pip/]);
  await tablet.press('Add a bot');
  await expect(tablet.seats).toHaveCount(3);

  // The second tap comes once Dot's row has moved up under the finger.
  const box = (await tablet.button('Remove Pip').boundingBox())!;
  await tablet.page.mouse.move(box.x + 20, box.y + 20);
  await tablet.page.evaluate(() => {
    const at = performance.now();
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => at, configurable: true });
  });
  for (const clickCount of [1, 2]) {
    await tablet.page.mouse.down({ clickCount });
    await tablet.page.mouse.up({ clickCount });
    await expect(tablet.button('Remove Pip')).toBeHidden();
  }
  await tablet.page.reload();
  await expect(tablet.seats).toHaveText([/Mum/, /Dot/]);

  await tablet.press('Rename Mum');
  await tablet.dialog.getByLabel('Name').fill('Kit');
  await tablet.press('Save');
  await tablet.press('Add a player here');
  await tablet.dialog.getByLabel('Name').fill('Mum');
  await tablet.press('Sit down');
  await expect(tablet.seats).toHaveText([/Kit/, /Dot/, /Mum/]);

  await tablet.button('Start').dblclick();
  for (const choice of ['Menu', 'Leave']) await tablet.press(choice);
  await screenshotIfAsked(tablet.page, 'leaving');
  await tablet.press('Only Mum leaves');
  await expect(tablet.seats).toHaveText([/Kit\s+you/, /Dot/, /Mum\s+left/]);
  await expect(tablet.button('Remove Dot'), 'a removed bot would play on').toBeHidden();
  await expect(tablet.announcements).not.toContainText('already started');
});

test('the host sees who is back once a bot stands in, and gives a tablet both seats', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const tablet = await server.connect(await ada.create('snakes'));
  for (const name of ['Mum', 'Kit']) await tablet.must({ type: 'sit', name });
  await ada.start();
  tablet.close();
  const host = await connectAs(server, ada);
  await host.until(({ presence }) => presence.away.length === 2);
  for (const { player } of host.room.seats.slice(1))
    await host.must({ type: 'hand-to-bot', player });

  const again = await player('Mum', server);
  await again.open(`r/${ada.code}`);
  await again.press('Had a seat?');
  await again.page.getByLabel('Your name').fill('Mum');
  await again.press('Tell the host');
  await expect(ada.page.getByRole('banner')).toContainText('Mum is here without a seat.');
  await screenshotIfAsked(ada.page, 'someone-back');
  await ada.press('Fill the seat');
  await screenshotIfAsked(ada.page, 'filling-a-seat');
  await ada.press('Give seat to Mum');
  await again.press('Menu');
  await expect(again.seats).toHaveText([/Ada/, /Mum\s+this device/, /Kit\s+this device/]);
});

test('a watcher keeps the typed name and can be put out, mute follows the speaker, and the host passes the role on', async ({
  server,
  player,
}) => {
  const relay = await startRelay(server.url);
  const ada = await player('Ada', relay);
  const code = await ada.create('snakes');
  const [bo, cy] = [await server.connect(code), await server.connect(code)];
  await bo.must({ type: 'sit', name: 'Bo' });
  await cy.must({ type: 'sit', name: 'Cy' });
  const wes = await player('Wes', server);
  await wes.open(`r/${code}`);
  await wes.page.getByLabel('Your name').fill('Wes');
  await wes.press('Just watch');
  await expect(ada.button('Put out Wes')).toBeVisible();
  await screenshotIfAsked(ada.page, 'lobby-with-watcher');
  for (const choice of ['Put out Wes', 'Put out']) await ada.press(choice);
  await expect(wes.heading('This room is closed to you')).toBeVisible();

  // Ada's seat goes from first to last, and Bo's from second to first.
  await ada.press('Make Bo the host');
  await ada.press('Make host');
  await bo.until(({ room }) => room.you.host);
  await bo.must({ type: 'chat', text: 'From Bo' });
  await cy.must({ type: 'chat', text: 'From Cy' });
  const own = await connectAs(server, ada);
  await own.must({ type: 'chat', text: 'From Ada' });
  await own.must({ type: 'sit', name: 'Ada B' });
  await own.must({ type: 'leave', player: own.room.seats[0]!.player });
  await expect(ada.seats).toHaveText([/Bo\s+host/, /Cy/, /Ada B/]);
  await ada.press(/^Talk/);
  const messages = ada.page.getByRole('region', { name: 'Messages' });
  await expect(messages.getByRole('button')).toHaveCount(2);
  for (const name of ['Mute Bo', 'Mute Cy']) await expect(ada.button(name)).toBeVisible();

  relay.setBlackHole(true);
  relay.cut();
  await expect(ada.page.getByText('Reconnecting…')).toBeVisible();
  await ada.page.getByLabel('Message', { exact: true }).fill('Still there?');
  await ada.press('Send');
  await expect(messages).toContainText('Still there? Sending…');
  await screenshotIfAsked(ada.page, 'talk-offline');
  relay.setBlackHole(false);
  relay.cut();
  await expect(ada.announcements).toContainText('says: Still there?');
  await expect(messages).not.toContainText('Sending…');
  await relay.close();
});

test('a replay keeps its viewer at the table, and the others go on without a host who never answers', async ({
  startServer,
  player,
}) => {
  const clock = new ManualClock();
  const server = await startServer({ clock, dice: QUICK_WIN });
  const ana = await player('Ana', server);
  const [own, host] = await seatAll(server, 'snakes', ana, ['Ben']);
  const { code } = host!;
  await throwDice([own!, host!]);
  own!.close();
  await ana.page.getByRole('link', { name: 'Replay' }).click();
  await expect(ana.result).toContainText('Ana');

  const forward = ana.button('Step forward');
  const place = await forward.boundingBox();
  for (const step of ['1', '9', '15']) {
    await ana.page.getByRole('slider', { name: 'Position' }).fill(step);
    expect(await forward.boundingBox(), `the buttons stay put at step ${step}`).toEqual(place);
  }
  await expect.poll(() => server.connectionsTo(code)).toHaveLength(2);
  await host!.until(({ presence }) => presence.away.length === 0);

  await ana.page.getByRole('link', { name: 'Back to the room' }).click();
  await ana.press('Rematch');
  await expect(ana.button('Go on without them')).toBeVisible();
  await screenshotIfAsked(ana.page, 'waiting-for-rematch');
  await ana.press('Go on without them');
  await expect(ana.result.getByRole('timer')).toBeVisible();
  clock.advance(20_000);
  await expect(ana.seats).toHaveText([/Ana\s+you · host · 1 win/]);

  await ana.open(`r/${code}/tv`);
  await expect(ana.seats).toHaveText([/Ana.*1 win/]);
});

test('a player who is turned away in mid-match is told why', async ({ startServer, player }) => {
  const server = await startServer({ limits: { ...NO_RATE_LIMITS, connectionsPerNode: 2 } });
  const relay = await startRelay(server.url);
  const [bo] = await server.lobby('snakes', ['Bo']);
  const ada = await player('Ada', relay);
  await ada.join(bo!.code);
  await bo!.must({ type: 'start' });
  await expect(ada.button('Roll')).toBeVisible();
  relay.setBlackHole(true);
  relay.cut();
  await bo!.until(({ presence }) => presence.away.length > 0);
  await server.connect(bo!.code);
  relay.setBlackHole(false);
  relay.cut();
  await expect(ada.page.getByRole('banner')).toContainText('as many players as it can take');
  await relay.close();
});

test('on a shared device, Roll does nothing while it is grey', async ({ server, player }) => {
  server.fixOutcomes({ dice: [6, 1, 3] });
  const tablet = await player('Ana', server, { reducedMotion: 'no-preference' });
  await tablet.page.clock.install();
  const host = await server.host('snakes');
  await tablet.join(host.code);
  const own = await connectAs(server, tablet);
  await own.must({ type: 'sit', name: 'Ben' });
  await host.must({ type: 'start' });
  for (const name of ['Ana', 'Ben']) await tablet.press(`Roll for ${name}`);
  await expect(tablet.button('Roll for Ana')).toBeVisible();

  await freezeClock(tablet.page);
  await tablet.press('Roll for Ana');
  await host.until(({ room }) => room.moves[0] === 2);
  await tablet.page.clock.runFor(900);
  await expect(tablet.button('Roll')).toBeDisabled();
  await tablet.button('Roll').click({ force: true });
  await tablet.page.clock.runFor(2500);
  await expect(tablet.button('Roll for Ben')).toBeEnabled();
  await host.settle();
  expect(host.room.moves).toEqual([2, 1]);
});
