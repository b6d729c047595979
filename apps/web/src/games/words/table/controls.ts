import type { Action } from '@tumbletile/words';

/** What the table's buttons need from whoever runs the game. */
export interface Controls {
  allows(action: Action): boolean;
  /** Also called for an action that is not allowed, so that the player can be told why. */
  act(action: Action): void;
  /** The action that a hint or a lesson points at. */
  readonly cue: Action | null;
}
