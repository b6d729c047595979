import { launch } from 'puppeteer-core';
import { findProgram } from '../stack/child-program.ts';
import type { DrivenBrowser } from './driven-browser.ts';

export async function startFirefox(): Promise<DrivenBrowser> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox-esr', []),
    defaultViewport: { width: 390, height: 844 },
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
