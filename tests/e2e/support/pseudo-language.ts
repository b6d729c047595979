import { expect, type Page } from '@playwright/test';
import { PSEUDO_MARK } from '@tumbletile/messages/tooling';

/** Matches this whole name, in English or with the pseudo-language's letters after it. */
export function named(english: string): RegExp {
  const escaped = english.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`^${escaped}(${PSEUDO_MARK}[${PSEUDO_MARK}öñéáð ]*)?$`);
}

/** Runs in the page: words that came from no catalogue. Names and tiles are `translate="no"`. */
function findUntranslated(mark: string): string[] {
  const isWording = (text: string) =>
    /[a-z]{2}/.test(text.replace('Tumbletile', '')) && !text.includes(mark);
  const found = isWording(document.title) ? [document.title] : [];
  for (const element of document.querySelectorAll('body *:not(noscript, textarea)')) {
    if (element.closest('[translate=no]')) continue;
    const labels = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
    found.push(...labels.map((name) => element.getAttribute(name) ?? '').filter(isWording));
    const own = [...element.childNodes].filter((node) => node instanceof Text);
    // The mark of a message with tags in it is at the end of the whole sentence.
    const sentence = element.matches('a, b, strong, kbd, code') ? element.parentElement! : element;
    if (own.some(({ data }) => isWording(data)) && !sentence.textContent.includes(mark))
      found.push(element.textContent);
  }
  return found;
}

/** Runs in the page: messages that are cut off, or that spill out of their button. */
function findClipped(mark: string): string[] {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found: string[] = [];
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement!;
    if (!text.data.includes(mark) || !parent.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const boxes: Element[] = [];
    for (let box: Element | null = parent; box; box = box.parentElement) boxes.push(box);
    // Text for screen readers alone lies in a box of one pixel.
    if (boxes.some((box) => box.clientWidth === 1)) continue;
    for (const box of boxes) {
      const { overflowX } = getComputedStyle(box);
      if (overflowX === 'auto' && box.scrollWidth > box.clientWidth) break;
      if (overflowX === 'visible' && !box.matches('button, html')) continue;
      const edges = box.getBoundingClientRect();
      // A line's box is taller than its letters.
      const tall = top < edges.top - 8 || bottom > edges.bottom + 8;
      const holdsOnlyIt = box.matches('button') || (box === parent && overflowX !== 'auto');
      if (left < edges.left - 1 || right > edges.right + 1 || (holdsOnlyIt && tall))
        found.push(text.data);
    }
  }
  return found;
}

export async function expectWordingWhole(page: Page): Promise<void> {
  const check = expect.configure({ soft: true });
  check(await page.evaluate(findUntranslated, PSEUDO_MARK), 'untranslated').toEqual([]);
  await check.poll(() => page.evaluate(findClipped, PSEUDO_MARK), 'clipped').toEqual([]);
}
