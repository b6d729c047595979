import { recall, remember } from '../device/storage.ts';
import type { GameScreens } from './screens.ts';

export const GAMES = [
  { id: 'snakes', title: 'Snakes and Ladders' },
  { id: 'words', title: 'Word solitaire' },
] as const;

const FOLDERS = import.meta.glob<GameScreens>('./*/index.ts', { import: 'default' });

export function titleOf(game: string): string {
  return GAMES.find(({ id }) => id === game)?.title ?? game;
}

/** A game's screens: the default export of `games/<id>/index.ts`. */
export async function loadGame(game: string): Promise<GameScreens> {
  const load = FOLDERS[`./${game}/index.ts`];
  if (!load) throw new Error(`This version of Tumbletile has no screens for "${game}".`);
  return load();
}

/** The house rules last chosen on this device. */
export function rememberedOptions(game: string): Record<string, unknown> {
  return recall(`options:${game}`, {});
}

export function rememberOptions(game: string, options: Record<string, unknown>): void {
  remember(`options:${game}`, options);
}
