import { itemsOf, type Stack } from '@tumbletile/engine';
import type { Tile } from './tiles.ts';

/** A stack. Its top is the leftmost tile, and the only one that can be played. */
export type Hand = Stack<Tile>;

export function spellHand(hand: Hand): string {
  return itemsOf(hand).join('');
}
