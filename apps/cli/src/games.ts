import type { TerminalGame } from '@tumbletile/terminal';
import { FEATURES } from './features.ts';

export function findGame(id: string): TerminalGame | undefined {
  return FEATURES.find(({ game }) => game?.id === id)?.game;
}
