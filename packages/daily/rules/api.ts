/**
 * The HTTP routes of the daily puzzle and of challenges. All take a guest's token; a `GET` also
 * answers without one, as to a guest who has played nothing. A date is `YYYY-MM-DD`, by the player's
 * own calendar. `?language=` chooses among the dailies, and is `en` unless given.
 */
import type { WordsOptions } from '@tumbletile/words/rules';
import type { Solution } from '@tumbletile/words/solver';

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
  /** With the words that it made, once it is over. */
  yours: (DailyResult & { words?: string[] }) | null;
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

export interface DatedWord {
  word: string;
  points: number;
  /** Of the puzzle in which it was first made. */
  date: string;
}

/** Three of each at most, from the tries that counted. */
export interface BestWords {
  longest: DatedWord[];
  highest: DatedWord[];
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
  bestWords: BestWords;
  /** When a friend last finished one of the caller's challenges, in any language. */
  lastChallengeResult: number | null;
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
  /** The score was made on a deck that its player had seen before. */
  practice?: true;
  total: number;
  options: WordsOptions;
  /** For the guest who made the link, once a friend has finished. */
  results?: ChallengeResult[];
}

/** A friend's first finished game at a challenge. */
export interface ChallengeResult {
  name: string;
  score: number;
  helped: boolean;
  /** They had seen the deck before. */
  practice: boolean;
  at: number;
}

/** One of `GET /api/challenges`, which lists those that the caller made. */
export interface SentChallenge {
  id: string;
  score: number;
  total: number;
  sentAt: number;
  results: ChallengeResult[];
}
