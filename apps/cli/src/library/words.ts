// What `tumbletile/words` promises. A name added here can never be taken away.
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
  valueOf,
} from '@tumbletile/words';
export type {
  Action,
  Board,
  Dictionary,
  HouseRules,
  OpenBoard,
  SeenEvent,
  Verdict,
  WordsMove,
  WordsOptions,
  WordsView,
} from '@tumbletile/words';
