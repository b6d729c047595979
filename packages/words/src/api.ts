/**
 * The HTTP routes of word solitaire. All take a guest's token; a `GET` also answers without one, as
 * to a guest who has played nothing. A date is `YYYY-MM-DD`, by the player's own calendar.
 */
import type { Action } from './moves.ts';
import type { WordsOptions } from './options.ts';
import type { Solution } from './solver/solution.ts';

/** A guest's first try at a daily: the one that counts. */
export interface DailyResult {
  date: string;
  /** The room's code. An unfinished try goes on there. */
  room: string;
  /** `null` until the try is over. */
  score: number | null;
  /** The value of the whole deck. */
  total: number;
  /** Begun on the puzzle's own date. Only such a try joins the standings and a streak. */
  onTheDay: boolean;
}

export interface DailyStandings {
  /** How many have finished a try on the day. */
  players: number;
  /** The first twenty. Equal scores share a place. */
  best: { place: number; name: string; score: number; you: boolean }[];
  /** How many reached each score, the highest first. */
  scores: { score: number; players: number }[];
  /** The caller's place, once they have one. */
  place: number | null;
}

/**
 * `GET /api/dailies/:date`. A date that has not begun anywhere, or that is past and had no puzzle,
 * is `not-found`. A device whose clock is wrong gets a date to use from `DailyArchive.today`.
 */
export interface Daily {
  date: string;
  options: WordsOptions;
  /** The value of the whole deck. Every daily can be cleared, so this is the best score too. */
  total: number;
  /** The date has ended everywhere: its replays are public, and it can be a challenge. */
  ended: boolean;
  yours: DailyResult | null;
  standings: DailyStandings;
  /** Only once the caller's own try is over. It clears the deck with everyday words. */
  solution: (Solution & { deck: string }) | null;
}

/** The body of `POST /api/dailies/:date/play` and of `POST /api/challenges/:id`. */
export interface PlayRequest {
  name: string;
}

/**
 * Their answer: a room in which the caller is seated and the match has begun. For a daily that is
 * the try that counts (the same room until it is over), and after that a new room for practice.
 */
export interface StartedRoom {
  code: string;
}

/** `GET /api/dailies?today=DATE` */
export interface DailyArchive {
  /** The date asked for if it is today somewhere on Earth, and otherwise the date in UTC. */
  today: string;
  /** The dates that can be played, from `today` back. */
  dates: string[];
  /** The caller's tries, the latest first. */
  history: DailyResult[];
  /** Days in a row with a try finished. The current one lives on while today is still unplayed. */
  streak: { current: number; longest: number };
}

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
}

/**
 * `POST /api/replays/:id/challenges` with `{seat}`: a challenge to beat that seat's score. It is
 * `forbidden` while the replay is private, as a daily's is until `Daily.ended`.
 */
export interface ChallengeLink {
  /** Leads to neither the replay nor the deck. */
  id: string;
}

/** `GET /api/challenges/:id`. `POST` there with a `PlayRequest` to take it up. */
export interface Challenge {
  from: string;
  score: number;
  /** The score was made with hints. */
  helped: boolean;
  total: number;
  options: WordsOptions;
}
