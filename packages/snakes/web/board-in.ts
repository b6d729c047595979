import type { GameOptions } from '@tumbletile/ui/feature.ts';
import { BOARD_NAMES, boardOf, type Board } from '../rules/index.ts';

/** Options that a device remembers may be another version's, and name a board that this one lacks. */
export function boardIn({ board }: GameOptions): Board {
  return boardOf({ board: BOARD_NAMES.find((name) => name === board) });
}
