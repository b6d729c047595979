import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { test as base } from './player-fixture.ts';
import type { Player } from './player.ts';

export const WITH_WORKER = { serviceWorkers: 'allow' } as const;

/** Stands in front of a server, as nginx would. It carries no WebSocket, so clients poll. */
export interface Proxy {
  url: string;
  target: string;
  /** A status to answer with in place of the server, or a promise to wait for before passing on. */
  intercept(path: string): number | Promise<unknown> | undefined;
  /** Every path that was asked for, the service worker's too. */
  paths: string[];
}

export const test = base.extend<{ proxyFor(server: { url: string }): Promise<Proxy> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  proxyFor: async ({}, use) => {
    const listener = createServer();
    await use(async ({ url }) => {
      await once(listener.listen(0, '127.0.0.1'), 'listening');
      const port = `:${(listener.address() as AddressInfo).port}`;
      const proxy: Proxy = {
        url: url.replace(/:\d+/, port),
        target: url,
        intercept: () => undefined,
        paths: [],
      };
      listener.on('request', async (incoming, outgoing) => {
        const { url: path = '', method, headers } = incoming;
        proxy.paths.push(path);
        const status = await proxy.intercept(path);
        if (typeof status === 'number') return void outgoing.writeHead(status).end('The proxy');
        const passed = request(new URL(path, proxy.target), { method, headers }, (answer) =>
          answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
        );
        incoming.pipe(passed.on('error', () => outgoing.destroy()));
      });
      return proxy;
    });
    listener.close().closeAllConnections();
  },
});

/** The addresses in the service worker's caches. */
export function keptFiles({ page }: Player): Promise<string[]> {
  return page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => url);
  });
}

/** Waits for the background download, of which the list of files is stored last. */
export async function expectKept(player: Player): Promise<void> {
  await expect.poll(async () => (await keptFiles(player)).join()).toContain('/offline.json');
}

/** Leaves the service worker's copy as the only one. */
export async function clearHttpCache({ page }: Player): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

export async function playABot(player: Player): Promise<void> {
  await player.moreWays('snakes');
  await player.press('Play a bot');
}
