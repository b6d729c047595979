import { expect } from '@playwright/test';
import type { Player } from './player.ts';

/** Taps a word together from the tiles, and has it checked. */
export async function tapOut(pupil: Player, spelling: string): Promise<void> {
  const tiles = pupil.page.getByRole('group', { name: 'Tiles' });
  for (const name of spelling) await tiles.getByRole('button', { name, exact: true }).click();
  await pupil.press('Check');
}

/** The same by keyboard alone, and on past the verdict. */
export async function typeOut(pupil: Player, spelling: string, verdict: string): Promise<void> {
  const { keyboard } = pupil.page;
  await expect(pupil.page.getByLabel('Your spelling')).toBeFocused();
  await keyboard.type(spelling);
  await keyboard.press('Enter');
  await expect(pupil.heading(verdict)).toBeVisible();
  await keyboard.press('Enter');
}

/** The keys on the sheet of cards, in the order of the pupils' names. */
export async function keysOnSheet({ page }: Player, count: number): Promise<string[]> {
  const keys = page.getByRole('list', { name: 'Cards' }).getByRole('code');
  await expect(keys).toHaveCount(count);
  return keys.allTextContents();
}
