import { test, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility.ts';

const SIZES = ['320x568', '390x844', '844x390', '1280x800', '1920x1080'];
const THEMES = ['dark', 'light'] as const;

async function takeScreenshots(page: Page, path: string, subject?: Locator): Promise<void> {
  for (const size of process.env.SCREENSHOT_SIZES?.split(',') ?? SIZES) {
    const [width = 0, height = 0] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    // Tiles are sized from their boxes, which are measured a frame after a change.
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    await subject?.evaluate((element) => element.scrollIntoView());
    for (const colorScheme of THEMES) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${path}-${size}-${colorScheme}.png` });
    }
  }
}

/** With SCREENSHOTS set to a folder, takes a screen's pictures: of `subject`, if that lies further down. */
export async function screenshotIfAsked(
  page: Page,
  name: string,
  subject?: Locator,
): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  const before = page.viewportSize();
  await takeScreenshots(page, `${folder}/${name}`, subject);
  if (before) await page.setViewportSize(before);
}

/** Checks a screen's accessibility, or takes its pictures if they are asked for. */
export async function inspect(page: Page, name: string, subject?: Locator): Promise<void> {
  if (process.env.SCREENSHOTS) await screenshotIfAsked(page, name, subject);
  else await test.step(name, () => expectAccessible(page));
}
