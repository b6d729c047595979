// What the routes of classes and homework take and give.
import type { DealLabel } from '@tumbletile/protocol';
import type { Difficulty } from '@tumbletile/words/rules';
import type { Mark, WordProgress, WordState } from './record.ts';

export const MOST_PUPILS = 40;
export const LONGEST_SENTENCE = 200;

export const MODES = ['tiles', 'spelling'] as const;
export type Mode = (typeof MODES)[number];

export interface RosterPupil {
  id: string;
  name: string;
  /** Counts the cards that the pupil has had. Only the latest works. */
  card: number;
}

/** A key is told once, when it is made. */
export interface Card extends RosterPupil {
  key: string;
}

export interface Task {
  list: string[];
  mode: Mode;
  difficulty: Difficulty;
  faceUp: boolean;
  /** Of the words, for the voice and the dictionary. */
  language: string;
  exactLetters: boolean;
  listOnly: boolean;
  sentences: Record<string, string>;
}

export interface Assignment extends Task {
  id: string;
  title: string;
  setAt: string;
  until: string | null;
  /** `null` is the whole class, with any who join it later. */
  pupils: string[] | null;
}

export interface SchoolClass {
  id: string;
  title: string;
  /** The caller made the class, and is not a colleague. */
  owner: boolean;
  colleagues: number;
  pupils: RosterPupil[];
  /** The oldest first. */
  assignments: Assignment[];
}

export interface OwnClasses {
  classes: { id: string; title: string }[];
}

export interface PupilProgress {
  id: string;
  name: string;
  words: Record<string, WordProgress>;
}

export interface Progress {
  pupils: PupilProgress[];
}

export type Tally = Record<WordState, number>;

export interface HardWord {
  word: string;
  /** How many pupils still miss it. */
  missed: number;
  /** The commonest first, with how many pupils made each. */
  mistakes: { spelling: string; pupils: number }[];
}

export interface Term {
  /** Mondays, the oldest first. */
  weeks: string[];
  /** A tally for each week, or `null` where the pupil had no words. */
  pupils: { id: string; weeks: (Tally | null)[] }[];
  assignments: { id: string; notStarted: string[]; done: string[] }[];
  words: HardWord[];
}

export interface PupilAssignment extends Pick<Assignment, 'id' | 'title' | 'mode' | 'until'> {
  known: number;
  total: number;
  done: boolean;
}

/** All that a pupil is told: nothing of anyone else. */
export interface PupilHome {
  id: string;
  name: string;
  classTitle: string;
  /** Those that are open, the latest first. */
  assignments: PupilAssignment[];
}

export interface SpellingRound {
  id: string;
  language: string;
  /** The same for every word of the assignment. Each can be used any number of times. */
  tiles: string;
  /** Those still to be spelt, the present one first. */
  words: { word: string; sentence?: string }[];
  marks: Mark[];
  /** How many answers the round has had. */
  step: number;
}

export type NextRound = { code: string } | { spelling: SpellingRound } | { done: true };

export interface HomeworkLabel extends DealLabel {
  kind: 'homework';
  assignment: string;
  round: string;
  /** So there are no hints. */
  counts: true;
}

export const isFor = ({ pupils }: Pick<Assignment, 'pupils'>, pupil: string): boolean =>
  pupils?.includes(pupil) ?? true;

export const isOpen = ({ until }: Pick<Assignment, 'until'>, now: number): boolean =>
  until === null || now <= Date.parse(until);
