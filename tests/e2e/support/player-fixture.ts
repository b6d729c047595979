import { expect, type BrowserContext, type BrowserContextOptions } from '@playwright/test';
import { Player } from './player.ts';
import { test as base } from './server-fixtures.ts';

interface Players {
  /** A person with a browser context of their own, with no motion or service worker unless asked for. */
  player(name: string, server: { url: string }, options?: BrowserContextOptions): Promise<Player>;
}

/** The servers' fixtures, and players. An uncaught error or a blocked resource fails the test. */
export const test = base.extend<Players>({
  // Naming the servers has the browsers close first, so that no page is cut off as it loads.
  player: async ({ browser, locale, startServer: _server, startProcess: _process }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (name, { url }, options) => {
      const context = await browser.newContext({
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        locale,
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (fault) =>
        faults.push(`${name}: ${fault.error().stack || fault.error()}`),
      );
      context.on('console', (line) => {
        if (line.text().includes('Content Security Policy')) faults.push(`${name}: ${line.text()}`);
      });
      return new Player(name, await context.newPage(), url);
    });
    const duringTest = [...faults];
    await Promise.all(contexts.map((context) => context.close()));
    expect(duringTest).toEqual([]);
  },
});
