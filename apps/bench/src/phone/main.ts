// How soon the built web client can be used on a slow phone with an empty cache.
import { chromium } from '@playwright/test';
import { TestClients } from '@tumbletile/server/testing';
import { launchOptions } from '../../../../scripts/chromium.ts';
import { median } from '../statistics.ts';
import { startBuiltServer } from './built-server.ts';
import { visitSlowly, type Visit } from './slow-phone.ts';

const ROUNDS = 7;

const server = await startBuiltServer();
const clients = new TestClients(server.url);
const browser = await chromium.launch(launchOptions);
try {
  const [host] = await clients.lobby('snakes', ['Ada']);
  const journeys = [
    { name: 'Invite link', path: `/r/${host?.code}`, button: 'Join' },
    { name: 'Home page', path: '/', button: 'Play solitaire' },
  ];
  console.log(
    `${ROUNDS} visits at 4 times slower CPU, 1.6 Mbit/s and 150 ms. The target is 2,000 ms.`,
  );
  for (const { name, path, button } of journeys) {
    const visits: Visit[] = [];
    while (visits.length < ROUNDS)
      visits.push(await visitSlowly(browser, server.url + path, button));
    const times = visits.map(({ ms }) => Math.round(ms));
    const shift = Math.max(...visits.map((visit) => visit.shift)).toFixed(4);
    console.log(
      `${name}: median ${median(times)} ms, slowest ${Math.max(...times)} ms, layout shift at most ${shift}`,
    );
  }
} finally {
  await browser.close();
  clients.closeDevices();
  await server.stop();
}
