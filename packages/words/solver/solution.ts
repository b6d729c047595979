import type { Action } from '../rules/moves.ts';

/** A way to play a deck. Its actions replay to its score; tiles left after them score nothing. */
export interface Solution {
  score: number;
  /** Proven: no other play with the same words to choose from scores more. */
  optimal: boolean;
  words: string[];
  actions: Action[];
}
