import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import type { GameScreens } from '@tumbletile/ui/feature.ts';

export const GAMES = [
  { id: 'snakes', title: 'Snakes and Ladders' },
  { id: 'words', title: 'Word solitaire' },
] as const;

const FOLDERS: Record<string, () => Promise<{ default: GameScreens }>> = {
  snakes: () => import('@tumbletile/snakes/web'),
  words: () => import('@tumbletile/words/web'),
};

export function titleOf(game: string): string {
  return GAMES.find(({ id }) => id === game)?.title ?? game;
}

/** A game's screens. */
export async function loadGame(game: string): Promise<GameScreens> {
  const load = FOLDERS[game];
  if (!load) throw new Error(`This version of Tumbletile has no screens for "${game}".`);
  return (await load()).default;
}

/** The house rules last chosen on this device. */
export function rememberedOptions(game: string): Record<string, unknown> {
  return recall(`options:${game}`, {});
}

export function rememberOptions(game: string, options: Record<string, unknown>): void {
  remember(`options:${game}`, options);
}
