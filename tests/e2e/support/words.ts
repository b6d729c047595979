import { expect, type Locator } from '@playwright/test';
import type { Device, TestServer } from '@tumbletile/server/testing';
import { moveOf, type Action, type WordsOptions } from '@tumbletile/words/rules';
import type { Daily } from '@tumbletile/daily/rules';
import type { Player } from './player.ts';
import { named } from './pseudo-language.ts';

const BUTTONS: Record<Exclude<Action, 'give-up'>, RegExp> = {
  draw: /^Draw/,
  start: /^Place at start/,
  end: /^Place at end/,
  score: /^(Score \d+|Keep going|Discard)(þ.*)?$/,
  discard: /^Clear/,
  'take-back': /^Take back/,
};

const KEYS: Partial<Record<Action, string>> = {
  draw: 'Space',
  start: 'ArrowLeft',
  end: 'ArrowRight',
  score: 'Enter',
};

/** Seats the players in a new room with these options and this deck, and starts the match. */
export async function deal(
  server: TestServer,
  players: Player[],
  deck: string,
  options: Partial<WordsOptions> = {},
): Promise<void> {
  server.fixOutcomes({ deck });
  const host = await server.host('words', { tiles: deck.length, ...options });
  for (const player of players) await player.join(host.code);
  await host.must({ type: 'start' });
  for (const player of players) await expect(player.button(BUTTONS.draw)).toBeVisible();
}

export async function act(player: Player, ...actions: Action[]): Promise<void> {
  for (const action of actions) {
    if (action !== 'give-up') await player.press(BUTTONS[action]);
    else {
      await player.press(new RegExp(`${named('Give up').source}|${named('Finish').source}`));
      await player.press('End my game');
    }
  }
}

/** The same by keyboard, with no pause between keys. */
export async function type({ page }: Player, ...actions: Action[]): Promise<void> {
  for (const action of actions) await page.keyboard.press(KEYS[action]!);
}

/** The same from a bare client. */
export async function move(device: Device, ...actions: Action[]): Promise<void> {
  for (const action of actions) await device.must(device.moveCommand(moveOf(action)));
}

/** Draws this many tiles, and places each at the end as it comes. */
export function laying(tiles: number): Action[] {
  return Array.from({ length: tiles }, (): Action[] => ['draw', 'end']).flat();
}

export async function lay(player: Player, tiles: number): Promise<void> {
  await act(player, ...laying(tiles));
}

export function place(
  player: Player,
  name: 'Deck' | 'Hand' | 'Word' | 'Rank' | 'Your score',
): Locator {
  return player.page.getByRole('group', { name: named(name) });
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
  return player.page.getByRole('list', { name: named(list) }).getByRole('listitem');
}

/** Another guest gives up at once, which shows them the solution. */
export async function solutionOf(
  server: TestServer,
  date: string,
): Promise<NonNullable<Daily['solution']>> {
  const { api, token } = await server.guest();
  const { code } = await api.request<{ code: string }>('POST', `/api/dailies/${date}/play`, {
    name: 'Ben',
  });
  const device = await server.connect(code, token);
  await move(device, 'give-up');
  const solution = async () => (await api.request<Daily>('GET', `/api/dailies/${date}`)).solution;
  await expect.poll(solution).not.toBeNull();
  return (await solution())!;
}
