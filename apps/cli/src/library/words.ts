// What `tumbletile/words` promises. A name added here can never be taken away.
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import {
  parseDeck,
  solve as search,
  type Solution,
  type Vocabulary,
} from '@tumbletile/words/solver';

export { loadAccepted, loadCommon } from '@tumbletile/lexicon';
export {
  CLASSIC,
  describe,
  isOpen,
  judgeBy,
  moveOf,
  ownBoard,
  playMove,
  RELAXED,
  startBoard,
  TILES,
  tilesOf,
  valueOf,
  WORD_LANGUAGES,
} from '@tumbletile/words/rules';
export { vocabularyOf } from '@tumbletile/words/solver';
export type {
  Action,
  Board,
  Dictionary,
  HouseRules,
  OpenBoard,
  SeenEvent,
  Verdict,
  WordLanguage,
  WordsMove,
  WordsOptions,
  WordsView,
} from '@tumbletile/words/rules';
export type { Solution, Vocabulary } from '@tumbletile/words/solver';

/** The best play found for a deck, in either case, before `shouldStop` says so. */
export function solve(
  letters: string,
  vocabulary: Vocabulary,
  shouldStop: () => boolean,
): Solution | Refusal {
  const deck = parseDeck(letters, { language: vocabulary.language });
  return isRefusal(deck) ? deck : search(deck, vocabulary, shouldStop);
}
