import type { WordLanguage } from '@tumbletile/lexicon/languages';

export interface HouseRules {
  /** How many of the deck's next tiles lie face up. */
  preview: number;
  freeDiscard: boolean;
  takeBack: boolean;
  /** Whose tiles and dictionary it is played with. English if absent. */
  language?: WordLanguage;
}

export const CLASSIC: HouseRules = { preview: 0, freeDiscard: false, takeBack: false };
export const RELAXED: HouseRules = { preview: 3, freeDiscard: true, takeBack: true };

export const DECK_SIZES = { min: 10, usual: 30, max: 98 };
export const LONGEST_LIST = 500;
export const LONGEST_LIST_WORD = 30;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface WordsOptions extends HouseRules {
  tiles: number;
  matchSeconds?: number;
  classroom?: boolean;
  /** Judged by the built-in dictionary even where the server has its own, as a daily is. */
  builtIn?: boolean;
  /** Decks are made from these words, and they always count. */
  list?: string[];
  /** How far a list's decks are shuffled. */
  difficulty?: Difficulty;
  /** Whether anyone but the host is told the list. */
  showList?: boolean;
  /** The list's own spelling is on the tiles: nothing folds but letter case. */
  exactLetters?: boolean;
  /** The list is the whole dictionary. */
  listOnly?: boolean;
}

/** Whether everyday words are of little use, so that a bot must know the list to play at all. */
export function needsItsList({ exactLetters, listOnly }: WordsOptions): boolean {
  return Boolean(exactLetters || listOnly);
}
