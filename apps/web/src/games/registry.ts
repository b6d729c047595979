import type { DealLabel } from '@tumbletile/protocol';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import type { DealTraits, GameOptions, GameScreens, WebGame } from '@tumbletile/ui/feature.ts';
import { FEATURES } from '../features.ts';
import { t } from '../messages/index.ts';

export const GAMES = FEATURES.flatMap(({ game }) => game ?? []);
export const SUPERVISED = FEATURES.find(({ supervised }) => supervised)?.supervised;

export function gameOf(id: string): WebGame | undefined {
  return GAMES.find((game) => game.id === id);
}

export function traitsOf(deal: DealLabel | { kind: string } | null): DealTraits {
  const describe = deal && FEATURES.find(({ deals }) => deals?.[deal.kind])?.deals?.[deal.kind];
  return describe?.(deal as DealLabel) ?? {};
}

export function titleOf(game: string, deal: { kind: string } | null = null): string {
  return traitsOf(deal).title ?? gameOf(game)?.title ?? game;
}

export async function loadGame(id: string): Promise<GameScreens> {
  const game = gameOf(id);
  if (!game) throw new Error(t('web.app.unknown-game', { id }));
  return (await game.screens()).default;
}

/** The house rules last chosen on this device. `otherwise` gives those that never were. */
export function rememberedOptions(game: string, otherwise: GameOptions = {}): GameOptions {
  return { ...otherwise, ...recall<GameOptions>(`options:${game}`, {}) };
}

export function rememberOptions(game: string, options: GameOptions): void {
  remember(`options:${game}`, options);
}
