/** The answers of the routes under `/api/groups`. */
import type { WordLanguage } from '@tumbletile/words/rules';

export const GROUP_SIZE = 50;

export interface GroupLink {
  id: string;
  /** The server keeps only its hash, and so cannot tell it again. */
  invite: string;
}

/** What the holder of a link is told before joining. */
export interface GroupInvitation {
  title: string;
  language: WordLanguage;
  size: number;
  /** The caller has joined already. */
  member: boolean;
}

export interface GroupMember {
  /** Names the member in this group alone. */
  id: string;
  name: string;
  you: boolean;
  founder: boolean;
  /** Their try has begun and is not over. */
  playing: boolean;
  /** Their try came from the archive, so it adds nothing to the week. */
  late: boolean;
  /** `null` until their try is over. */
  score: number | null;
  /** `null` until their try and the caller's own are both over. */
  words: string[] | null;
  /** Those of `words` that no other member found. */
  unique: string[] | null;
  /** Their points from Monday up to and including the date. */
  week: number;
}

export interface PastWeek {
  monday: string;
  /** Equal totals share the week. */
  winners: string[];
  points: number;
  /** Its Sunday has ended everywhere. */
  ended: boolean;
}

export interface Group {
  id: string;
  title: string;
  language: WordLanguage;
  date: string;
  today: string;
  /** The best score of the date first, and then in the order of joining. */
  members: GroupMember[];
  /** The weeks before the date's that had a winner, the latest first. */
  weeks: PastWeek[];
}

/** One of the caller's groups, with no words. */
export interface GroupSummary {
  id: string;
  title: string;
  language: WordLanguage;
  size: number;
  /** Those whose try at the date is over, the best first. */
  finished: { name: string; score: number; you: boolean }[];
}
