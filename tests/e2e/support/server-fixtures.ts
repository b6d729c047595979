import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';
import {
  startServerProcess,
  startTestServer,
  type ProcessOptions,
  type ServerProcess,
  type TestOptions,
  type TestServer,
} from '@tumbletile/server/testing';

export const webRoot =
  process.env.E2E_WEB_ROOT ?? fileURLToPath(new URL('../../../apps/web/dist', import.meta.url));

interface Servers {
  /** This test's own server. `server.fixOutcomes({ dice, deck })` steers its matches. */
  server: TestServer;
  /** A server with other dependencies: a manual clock, a base path, a dictionary. */
  startServer(options?: TestOptions): Promise<TestServer>;
  /** A server that can be killed and restarted. */
  startProcess(options?: ProcessOptions): Promise<ServerProcess>;
}

const usual = { webRoot, botPace: 50 };

/** A fixture that starts servers on request, and closes them after the test. */
function starter<Options, Server extends { close(): Promise<void> }>(
  start: (options?: Options) => Promise<Server>,
) {
  // Playwright reads a fixture's needs from this pattern, so it has to be there.
  // eslint-disable-next-line no-empty-pattern
  return async ({}, use: (starting: typeof start) => Promise<void>) => {
    const started: Server[] = [];
    await use(async (options) => {
      const server = await start(options);
      started.push(server);
      return server;
    });
    await Promise.all(started.map((server) => server.close()));
  };
}

export const test = base.extend<Servers>({
  startServer: starter((options?: TestOptions) => startTestServer({ ...usual, ...options })),
  startProcess: starter((options?: ProcessOptions) => startServerProcess({ ...usual, ...options })),
  server: async ({ startServer }, use) => use(await startServer()),
});
