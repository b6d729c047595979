import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

/** The browser named by CHROMIUM_PATH, else one on PATH. With neither, Playwright uses its own. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // The headless shell is the quicker of the two.
  const onPath = ['chromium-headless-shell', 'chromium'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
}

const UNWANTED_FEATURES = [
  // A full Chromium loads its address bar's pages for every context, at a second of CPU each.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
  'InitialWebUI,WebUIReloadButton',
  // The flag replaces Playwright's own, so these repeat what that turns off.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,MediaRouter',
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,AvoidCorsURLLoaderRestartOnRedirect',
  'OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,LensOverlay',
];

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    `--disable-features=${UNWANTED_FEATURES.join()}`,
    // A name for this machine that browsers do not trust as they do localhost.
    '--host-resolver-rules=MAP kitchen.test 127.0.0.1',
  ],
} satisfies LaunchOptions;
