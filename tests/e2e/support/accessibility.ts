import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect as strictly, type Page } from '@playwright/test';
import { PSEUDO_LANGUAGE } from '@tumbletile/messages';
import type { RunOptions, run } from 'axe-core';
import { expectWordingWhole } from './pseudo-language.ts';

/** Soft, so that one run names every screen that has a fault. */
const expect = strictly.configure({ soft: true });

const TARGET = 44;
const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

declare const axe: { run: typeof run };

/** axe is large, so it is put in each document once. */
async function findViolations(page: Page, options: RunOptions): Promise<string[]> {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(readFileSync(AXE, 'utf8'));
  return page.evaluate(async (options) => {
    const { violations } = await axe.run({ ...options, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, options);
}

/** Runs in the page. A link within a sentence is exempt, as it is in WCAG. */
function findSmallTargets(least: number): string[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [
    ...scope.querySelectorAll<HTMLInputElement>('a, button, input, select, textarea, summary'),
  ]
    .filter(
      (control) => control.checkVisibility() && getComputedStyle(control).display !== 'inline',
    )
    .flatMap((control) => {
      const boxes = [control, control.closest('label') ?? control].map((part) =>
        part.getBoundingClientRect(),
      );
      if (boxes.some(({ width, height }) => Math.min(width, height) >= least - 0.5)) return [];
      return [
        `${control.ariaLabel ?? control.textContent}: ${boxes[0]?.width} by ${boxes[0]?.height}`,
      ];
    });
}

/** Runs in the page: what makes it, or its main part, scroll sideways. */
function findOverhangs(): string[] {
  const boxes = [document.documentElement, ...document.querySelectorAll('main, dialog[open]')];
  const scrolling = boxes.filter(
    (box, index) => index === 0 || getComputedStyle(box).overflowX === 'auto',
  );
  return scrolling
    .filter((box) => box.scrollWidth > box.clientWidth)
    .flatMap((box) => [
      box,
      ...[...box.querySelectorAll('*')].filter(
        (part) => part.getBoundingClientRect().right > innerWidth,
      ),
    ])
    .map((part) => part.outerHTML.slice(0, 100));
}

/**
 * At 320 px: no sideways scroll, also with text doubled; 44 px targets; axe clean in both themes;
 * and, in the pseudo-language, no message untranslated or clipped.
 */
export async function expectAccessible(page: Page): Promise<void> {
  const before = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(() => page.evaluate(findOverhangs), 'sideways scroll').toEqual([]);
  await expect.poll(() => page.evaluate(findSmallTargets, TARGET), 'small targets').toEqual([]);
  if ((await page.evaluate(() => navigator.language)) === PSEUDO_LANGUAGE)
    await expectWordingWhole(page);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Nothing but colour differs between the themes.
    const options = colorScheme === 'dark' ? { runOnly: 'color-contrast' } : {};
    expect(await findViolations(page, options), `axe, ${colorScheme}`).toEqual([]);
  }
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await expect
    .poll(() => page.evaluate(findOverhangs), 'sideways scroll, text doubled')
    .toEqual([]);
  await page.evaluate(() => document.documentElement.style.removeProperty('font-size'));
  if (before) await page.setViewportSize(before);
}
