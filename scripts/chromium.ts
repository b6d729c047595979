import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

/** The browser named by CHROMIUM_PATH, else one on PATH. With neither, Playwright uses its own. */
function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'));
  return process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
}

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // A name for this machine that browsers do not trust as they do localhost.
    '--host-resolver-rules=MAP kitchen.test 127.0.0.1',
  ],
} satisfies LaunchOptions;
