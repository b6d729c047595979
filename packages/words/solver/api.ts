/** The answers of the solver's HTTP routes. */
import type { Action } from '../rules/moves.ts';
import type { Solution } from './solution.ts';

/**
 * `POST /api/rooms/:code/hint`, for the player of a practice solitaire; `forbidden` in a race and in
 * a daily that counts. It marks the match as helped.
 */
export interface Hint {
  /** The next move of the best line. It is `give-up` when no everyday word is left to be made. */
  action: Action;
  /** The word that the line scores next. */
  word: string | null;
  /** The score at the end of the line. */
  score: number;
  /** The hint is for the board as it stood after this many moves. */
  moves: number;
}

/** `GET /api/replays/:id/review`, for whoever may open the replay. */
export interface Review {
  deck: string;
  total: number;
  /** The best score known with any accepted words: the solver's, or a player's if that is higher. */
  best: { score: number; optimal: boolean };
  /** The best line in everyday words. It replays under the match's own options. */
  line: Solution;
  /** With `?seat=N`: that seat's costliest moves, the costliest first. */
  turningPoints?: TurningPoint[];
}

/** A move that is proven to have lowered the best score within reach. */
export interface TurningPoint {
  /** Its index among the seat's moves, from 0. */
  move: number;
  /** The points that it put out of reach. A search that was cut short can only understate them. */
  lost: number;
  played: Action;
  better: Action;
  /** A `slip` is one that the tiles in sight gave away. */
  kind: 'slip' | 'luck';
  /** The final score that `better` kept within reach. */
  reach: number;
  /** The way there, which begins with `better`. It is `null` if it takes a word unfit for children. */
  line: Solution | null;
  /** Whether the line keeps to everyday words. */
  everyday: boolean;
}

/** `GET /api/words/:word`. */
export interface Meanings {
  /** In capitals. */
  word: string;
  /** One to three, the most usual first. One that is another form's begins with that form: "go: ". */
  meanings: string[];
}
