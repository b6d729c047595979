import { expect } from '@playwright/test';
import { startRelay, throwDice } from '@tumbletile/server/testing';
import { LONGEST_NAMES, seatAll } from '../support/rivals.ts';
import { inspect } from '../support/inspection.ts';
import { test } from '../support/player-fixture.ts';

const [LONGEST = '', ...RIVALS] = LONGEST_NAMES;

test('a room suits everyone, from the invitation to the chat', async ({ server, player }) => {
  const [host, late, tv] = [
    await player(LONGEST, server),
    await player('Late', server),
    await player('TV', server),
  ];
  const code = await host.create('snakes');
  await expect(host.page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await inspect(host.page, 'lobby-empty');
  for (const name of RIVALS.slice(0, 2))
    await (await server.connect(code)).must({ type: 'sit', name });
  await expect(host.seats).toHaveCount(3);
  await inspect(host.page, 'lobby');
  for (const [button, screen] of [
    [/^Rename/, 'rename'],
    [/^Remove/, 'confirm'],
    ['Change game or rules', 'house-rules'],
  ] as const) {
    await host.press(button);
    await expect(host.dialog.getByRole('status')).toBeHidden();
    await inspect(host.page, screen);
    await host.press('Close');
  }
  await late.open(`r/${code}`);
  await expect(late.button('Join')).toBeVisible();
  await inspect(late.page, 'join');
  await tv.open(`r/${code}/tv`);
  await expect(tv.page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await inspect(tv.page, 'tv-lobby');

  await host.start();
  await expect(late.page.getByText('You are watching.')).toBeVisible();
  await inspect(late.page, 'watching');
  await host.press('Talk');
  await host.page.getByRole('textbox', { name: 'Message' }).fill('Mind the snake on 98!');
  await host.press('Send');
  await expect(host.dialog).toContainText('Mind the snake');
  await inspect(host.page, 'talk');
  await host.press('Close');
  await host.press('Roll');
  await host.press('Menu');
  await expect(host.button('Start a clock')).toBeVisible();
  await inspect(host.page, 'menu');
  await host.press('Rules');
  await expect(host.dialog).toContainText('Stop at the foot of one');
  await inspect(host.page, 'room-rules');
  await host.open();
  await expect(host.heading('Your games')).toBeVisible();
  await inspect(host.page, 'your-games');
});

test('a match of the longest names suits everyone, with four on one square', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ dice: [5, 3, 3, 1, 2, 6, 3, 3, 3, 3] });
  const relay = await startRelay(server.url);
  const [ana, tv] = [await player(LONGEST, relay), await player('TV', server)];
  const devices = await seatAll(server, 'snakes', ana, RIVALS, { turnSeconds: 300 });
  await tv.open(`r/${ana.code}/tv`);
  await throwDice(devices, 4);
  for (const { page } of [ana, tv])
    await expect(page.getByRole('listitem').filter({ hasText: /Tied/ })).toHaveCount(2);
  await inspect(ana.page, 'snakes-order');
  await inspect(tv.page, 'tv-order');

  await throwDice(devices, 6);
  for (const { page } of [ana, tv])
    await expect(page.getByRole('img', { name: /(square 14.*){4}/ })).toBeVisible();
  await inspect(ana.page, 'snakes-crowded');
  await inspect(tv.page, 'tv-snakes');
  await ana.press('Where is everyone?');
  await inspect(ana.page, 'snakes-whereabouts');
  await ana.press('Close');

  await relay.close();
  await expect(ana.page.getByText(/^Reconnecting/).first()).toBeVisible();
  await inspect(ana.page, 'reconnecting');
});

test('the end of a match and its replay suit everyone', async ({ server, player }) => {
  const [ana, tv] = [await player('Ana', server), await player('TV', server)];
  const devices = await seatAll(server, 'snakes', ana, ['Ben', 'Zoë']);
  await throwDice(devices);
  await expect(ana.page.getByRole('region', { name: 'How the odds moved' })).toBeVisible();
  await ana.page.getByText('The chart').click();
  await inspect(ana.page, 'snakes-result');
  await tv.open(`r/${ana.code}/tv`);
  await expect(tv.heading(/wins!/)).toBeVisible();
  await inspect(tv.page, 'tv-result');

  await ana.press(/^Dice\S* verified/);
  await expect(ana.dialog).toContainText('Sealed first.');
  await inspect(ana.page, 'snakes-verified');
  await ana.press('Close');
  await ana.page.getByRole('link', { name: 'Replay' }).click();
  await ana.page.getByRole('slider', { name: 'Position' }).fill('15');
  await inspect(ana.page, 'snakes-replay');
});
