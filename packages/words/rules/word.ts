import { itemsOf, pop, push, stackSize, type Stack } from '@tumbletile/engine';
import type { Tile } from './tiles.ts';

export type End = 'start' | 'end';

/** A list open at both ends: two stacks, back to back. */
export type Word = Readonly<Record<End, Stack<Tile>>>;

export const NO_WORD: Word = { start: null, end: null };

export function addTo(word: Word, at: End, tile: Tile): Word {
  return { ...word, [at]: push(word[at], tile) };
}

/** Undoes the last `addTo` at that end. */
export function takeFrom(word: Word, at: End): Word {
  return { ...word, [at]: pop(word[at]) };
}

export function wordSize(word: Word): number {
  return stackSize(word.start) + stackSize(word.end);
}

export function spellWord(word: Word): string {
  return itemsOf(word.start).join('') + itemsOf(word.end).reverse().join('');
}
