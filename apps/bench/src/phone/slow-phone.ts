import type { Browser } from '@playwright/test';

export interface Visit {
  /** From the start of the navigation to the first frame that shows the button. */
  ms: number;
  /** The sum of the layout shifts, fonts and all. */
  shift: number;
}

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** The page times itself, so that the automation's own delays are left out. */
function timingScript(button: string): string {
  return `
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
      .observe({ type: 'layout-shift', buffered: true });
    window.ready = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('The button never came.')), 20000);
      new MutationObserver((_, observer) => {
        const labels = [...document.querySelectorAll('button')].map((button) => button.textContent.trim());
        if (!labels.includes(${JSON.stringify(button)})) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }).observe(document, { childList: true, subtree: true });
    });`;
}

/** A first visit, which lasts until the page shows the button with this label. */
export async function visitSlowly(browser: Browser, url: string, button: string): Promise<Visit> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(timingScript(button));
  await page.goto(url);
  const ms = await page.evaluate<number>('ready');
  const shift = await page.evaluate<number>(
    'document.fonts.ready.then(() => new Promise((resolve) => setTimeout(() => resolve(shift), 500)))',
  );
  await page.close();
  return { ms, shift };
}
