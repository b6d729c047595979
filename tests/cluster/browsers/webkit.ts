import { freePort, isListening, LOOPBACK } from '../stack/port.ts';
import { findProgram, Program } from '../stack/child-program.ts';
import { createScratch } from '../stack/scratch.ts';
import type { DrivenBrowser } from './driven-browser.ts';
import { startSession } from './webdriver.ts';

/** WebKitGTK, which has no headless mode, on a display of its own. */
export async function startWebKit(): Promise<DrivenBrowser> {
  const display: Program = new Program({
    command: findProgram('Xvfb', 'xvfb', []),
    // It takes a free display, and writes its number.
    args: ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'],
    abort: 'SIGTERM',
    isReady: async () => /^\d+$/m.test(display.output),
  });
  await display.start();

  const home = createScratch('webkit');
  const port = await freePort();
  const env = {
    PATH: process.env.PATH,
    HOME: home.path,
    DISPLAY: `:${/^\d+$/m.exec(display.output)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const driver = new Program({
    command: findProgram('WebKitWebDriver', 'webkit2gtk-driver', []),
    args: [`--port=${port}`, `--host=${LOOPBACK}`],
    options: { env },
    abort: 'SIGTERM',
    isReady: () => isListening(port),
  });
  await driver.start();

  const session = await startSession(`http://${LOOPBACK}:${port}`, {});
  return {
    ...session,
    close: () =>
      session.close().finally(() => Promise.all([driver.stop(), display.stop()]).then(home.remove)),
  };
}
