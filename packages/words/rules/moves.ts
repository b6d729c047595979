import { isRefusal, refuse, type Refusal } from '@tumbletile/protocol';
import { evolveBoard, isSpent, type Board, type BoardEvent } from './board.ts';
import { upcoming } from './deck.ts';
import type { HouseRules } from './options.ts';
import { valueOf } from './tiles.ts';
import type { Judge } from './verdict.ts';
import { addTo, spellWord, takeFrom, wordSize, type End } from './word.ts';

export type WordsMove =
  | { type: 'draw' }
  | { type: 'place'; at: End }
  | { type: 'score' }
  | { type: 'discard' }
  | { type: 'take-back' }
  | { type: 'give-up' };

/** A move in one word, as the terminal reads it and the solver writes it. */
export type Action = Exclude<WordsMove['type'], 'place'> | End;

export function moveOf(action: Action): WordsMove {
  return action === 'start' || action === 'end' ? { type: 'place', at: action } : { type: action };
}

export interface Played {
  board: Board;
  events: BoardEvent[];
}

const illegal = (message: string): Refusal => refuse('illegal-move', message);

/** Makes a move on one board. */
export function playMove(
  board: Board,
  move: WordsMove,
  rules: HouseRules,
  judge: Judge,
): Played | Refusal {
  if (board.over) return illegal('This board is over.');
  const event = outcome(board, move, rules, judge);
  if (isRefusal(event)) return event;
  const next = evolveBoard(board, event);
  if (next.over || !isSpent(next)) return { board: next, events: [event] };
  const over: BoardEvent = { type: 'over', ending: 'done', score: next.score };
  return { board: evolveBoard(next, over), events: [event, over] };
}

function outcome(
  board: Board,
  move: WordsMove,
  rules: HouseRules,
  judge: Judge,
): BoardEvent | Refusal {
  switch (move.type) {
    case 'draw': {
      const tile = upcoming(board.deck, 1);
      return tile ? { type: 'drew', tile } : illegal('The deck is empty.');
    }
    case 'place': {
      if (!board.hand) return illegal('Your hand is empty.');
      const tile = board.hand.top;
      const word = spellWord(addTo(board.word, move.at, tile));
      return {
        type: 'placed',
        tile,
        at: move.at,
        word,
        verdict: judge(word),
        undoable: rules.takeBack,
      };
    }
    case 'take-back': {
      if (!rules.takeBack) return illegal('Tiles cannot be taken back under these rules.');
      const at = board.placings?.top;
      const tile = at && board.word[at]?.top;
      if (!at || !tile) return illegal('There is no tile to take back.');
      const word = spellWord(takeFrom(board.word, at));
      return { type: 'took-back', tile, at, word, verdict: judge(word) };
    }
    case 'score':
      return scoring(board);
    case 'discard':
      if (!rules.freeDiscard) return illegal('A word cannot be thrown away under these rules.');
      if (wordSize(board.word) === 0) return illegal('There is no word to discard.');
      return { type: 'discarded', word: spellWord(board.word) };
    case 'give-up':
      return { type: 'over', ending: 'gave-up', score: board.score };
  }
}

function scoring(board: Board): BoardEvent | Refusal {
  const word = spellWord(board.word);
  switch (board.verdict) {
    case 'too-short':
      return illegal('A word needs three tiles or more.');
    case 'scores':
      return { type: 'scored', word, points: valueOf(word) };
    case 'stays':
      return board.kept
        ? illegal(`${word} is not a word yet: add a tile.`)
        : { type: 'kept', word };
    case 'discards':
      return { type: 'discarded', word };
  }
}
