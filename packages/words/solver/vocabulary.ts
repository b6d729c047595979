import type { WordLanguage } from '@tumbletile/lexicon/languages';
import type { Dictionary } from '../rules/verdict.ts';
import { Fragments } from './fragments.ts';

/** The solver's dictionaries. Keep one for many decks: it gets quicker with use. */
export interface Vocabulary {
  /** The words that a line may score. */
  playable: Fragments;
  /** The dictionary of the game, which decides what can be discarded. */
  accepted: Fragments;
  /** The words that a line does not score even where a player has already laid them. */
  rejects?(word: string): boolean;
  /** Whose values the tiles have. English if absent. */
  language?: WordLanguage;
}

/** `accepted` has every word of `playable`. */
export function vocabularyOf(
  playable: Dictionary,
  accepted: Dictionary = playable,
  language?: WordLanguage,
): Vocabulary {
  const fragments = new Fragments(playable);
  return {
    playable: fragments,
    accepted: accepted === playable ? fragments : new Fragments(accepted),
    language,
  };
}
