import { expect, type Locator } from '@playwright/test';
import type { TestServer } from '@tumbletile/server/testing';
import type { Action, WordsOptions } from '@tumbletile/words';
import type { Player } from './player.ts';

const BUTTONS: Record<Exclude<Action, 'give-up'>, RegExp> = {
  draw: /^Draw/,
  start: /^Place at start/,
  end: /^Place at end/,
  score: /^(Score \d+|Keep going|Discard)$/,
  discard: /^Clear/,
  'take-back': /^Take back/,
};

/** Seats the players in a new room with these options and this deck, and starts the match. */
export async function deal(
  server: TestServer,
  players: Player[],
  deck: string,
  options: Partial<WordsOptions> = {},
): Promise<void> {
  server.rig({ deck });
  const host = await server.host('words', { tiles: deck.length, ...options });
  for (const player of players) await player.join(host.code);
  await host.must({ type: 'start' });
  for (const player of players) await expect(player.button(BUTTONS.draw)).toBeVisible();
}

export async function act(player: Player, ...actions: Action[]): Promise<void> {
  for (const action of actions) {
    if (action !== 'give-up') await player.press(BUTTONS[action]);
    else {
      await player.press(/^(Give up|Finish)$/);
      await player.press('End my game');
    }
  }
}

/** Draws this many tiles, and places each at the end as it comes. */
export async function lay(player: Player, tiles: number): Promise<void> {
  for (let laid = 0; laid < tiles; laid++) await act(player, 'draw', 'end');
}

export function place(
  player: Player,
  name: 'Deck' | 'Hand' | 'Word' | 'Rank' | 'Your score',
): Locator {
  return player.page.getByRole('group', { name, exact: true });
}

/** Waits until a place holds these letters, from left to right. */
export async function expectTiles(
  player: Player,
  name: 'Deck' | 'Hand' | 'Word',
  letters: string,
): Promise<void> {
  const shown = async (): Promise<string> =>
    (await place(player, name).getByRole('img').allTextContents()).join('').replace(/\s/g, '');
  await expect.poll(shown, name).toBe(letters);
}

export function wordsIn(player: Player, list: string): Locator {
  return player.page.getByRole('list', { name: list, exact: true }).getByRole('listitem');
}
