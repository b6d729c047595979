import type { Path, Stage } from './stage.ts';

/** A word under way. */
export interface Turn {
  drawn: number;
  hand: string;
  word: string;
  path: Path;
}

/** What a search offers to those who find the stages that follow one. */
export interface Listener {
  /** Takes a stage that follows. `made` is the word scored on the way, if any. */
  arrive(drawn: number, hand: string, lost: number, path: Path, made: string): void;
  /** Whether a line that has lost this much could still be the best. */
  affords(lost: number): boolean;
  /** Counts a step of the search, and says whether to go on. */
  step(): boolean;
}

/** A new word begins with the top of the hand: to begin with another tile, first draw that one. */
export function beginTurn({ drawn, hand, word }: Stage): Turn | null {
  if (word !== '') return { drawn, hand, word, path: '' };
  return hand === '' ? null : { drawn, hand: hand.slice(0, -1), word: hand.slice(-1), path: '>' };
}
