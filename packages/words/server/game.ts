import type { Lexicon, Lexicons } from '@tumbletile/lexicon/portable';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import {
  createWordsGame,
  isOpen,
  needsItsList,
  type WordsGame,
  type WordsMove,
} from '../rules/index.ts';
import { dictionariesOf } from './dictionaries.ts';
import type { BotTurn } from './tasks.ts';

type BotMove = WordsGame['bot']['move'];

/** The game with every edition of its dictionaries. `own` replaces the built-in English one. */
export function wordsGame(
  lexicons: Lexicons,
  own?: Lexicon,
  botMove: BotMove = () => ({ type: 'give-up' }),
): WordsGame {
  const [current, ...earlier] = dictionariesOf(lexicons, own).editions;
  return {
    ...createWordsGame(current, botMove),
    earlier: earlier.map((dictionaryFor) => createWordsGame(dictionaryFor, botMove)),
  };
}

/** A bot whose thinking is done by `run`, in a worker. */
export function botMoveBy(
  run: (turn: BotTurn, host: string) => Promise<WordsMove | Refusal>,
): BotMove {
  return async (view, seat, options, strength, host = '') => {
    const board = view.boards[seat];
    if (!board || !isOpen(board)) throw new Error('A bot was not shown its own board.');
    // A list is copied to the worker for every move, so it goes only where it is needed.
    const list = needsItsList(options) ? options.list : undefined;
    const move = await run({ board, options: { ...options, list }, strength }, host);
    // The room gives the bot another turn shortly.
    if (isRefusal(move)) throw new Error(move.message);
    return move;
  };
}
