import { expect } from 'vitest';

/** The little that is asked of a browser which Playwright cannot drive. */
export interface DrivenBrowser {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  /** A PNG. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** Runs in the page: the middle of the last available button of this name, if nothing covers it. */
const LOCATE = `(name) => {
  const button = [...document.querySelectorAll('button:not(:disabled, [aria-disabled=true])')]
    .filter((one) => name.test(one.getAttribute('aria-label') ?? one.innerText.trim()))
    .pop();
  if (!button) return [];
  button.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = button.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return button.contains(document.elementFromPoint(...middle)) ? middle : [];
}`;

/** Waits for a button to be available and at rest, and clicks it with the mouse. */
export async function press(browser: DrivenBrowser, name: RegExp): Promise<void> {
  let point: number[] = [];
  const settled = async (): Promise<boolean> => {
    const before = String(point);
    point = (await browser.evaluate(`(${LOCATE})(${name})`)) as number[];
    return point.length > 0 && String(point) === before;
  };
  await expect.poll(settled, { message: `the button ${name}` }).toBe(true);
  await browser.click(...(point as [number, number]));
}

export async function expectText(browser: DrivenBrowser, text: RegExp): Promise<void> {
  await expect.poll(() => browser.evaluate('document.body.innerText')).toMatch(text);
}
