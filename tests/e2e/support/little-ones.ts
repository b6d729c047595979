import type { Locator } from '@playwright/test';
import type { Player } from './player.ts';

/** What a child sees to tap: the one thing that has a pointing hand on it. No name is read. */
export const pointedAt = ({ page }: Player): Locator =>
  page.locator('main button').filter({ has: page.locator('svg.pointer') });

/** The animals, as they lie on the screen. */
export const animals = ({ page }: Player): Locator => page.locator('.animals button');

/** Taps the screen where the thing is, and waits until that has been taken in. */
export async function tapPointedAt(player: Player): Promise<{ x: number; y: number }> {
  const hand = await pointedAt(player).locator('svg.pointer').elementHandle();
  const box = (await pointedAt(player).boundingBox())!;
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await player.page.mouse.click(at.x, at.y);
  await hand!.waitForElementState('hidden');
  return at;
}
