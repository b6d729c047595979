import type { Action } from '../../rules/index.ts';

/** The key that makes each move, by its name in `aria-keyshortcuts`. */
export const SHORTCUTS = {
  draw: 'Space',
  start: 'ArrowLeft',
  end: 'ArrowRight',
  score: 'Enter',
  'take-back': 'Backspace',
  discard: 'Delete',
} as const satisfies Partial<Record<Action, string>>;

/** What the board's buttons need from whoever runs the game. */
export interface Controls {
  allows(action: Action): boolean;
  /** Also called for an action that is not allowed, so that the player can be told why. */
  act(action: Action): void;
  /** Answers a tap on something that looks as if it could be played, and cannot. */
  explain(sentence: string): void;
  /** The action that a hint or a tip points at. */
  readonly cue: Action | null;
}
