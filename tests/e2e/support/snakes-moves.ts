import type { Player } from './player.ts';

/** Seat 1 wins the order, then the match in seven throws, while seat 2 creeps along. */
export const QUICK_WIN = [6, 1, 3, 1, 6, 1, 6, 2, 2, 1, 6, 1, 6, 1, 4];

export async function roll(player: Player): Promise<void> {
  await player.press(/^Roll/);
}

/** Throws whenever it is their turn, until the result shows. */
export async function rollToTheEnd(player: Player): Promise<void> {
  const ready = player.page.getByRole('button', { name: /^Roll/, disabled: false });
  for (;;) {
    // Cheaper than `expect`, which describes the whole page each time that it finds nothing.
    await ready.or(player.result).waitFor();
    if (await player.result.isVisible()) return;
    await ready.evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
  }
}

export async function playOut(players: Player[]): Promise<void> {
  await Promise.all(players.map(rollToTheEnd));
}
