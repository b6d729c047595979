import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';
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

const illegal = (reason: Parameters<typeof refuse>[1], params?: { word: string }): Refusal =>
  refuse('illegal-move', reason, params);

/** Makes a move on one board. */
export function playMove(
  board: Board,
  move: WordsMove,
  rules: HouseRules,
  judge: Judge,
): Played | Refusal {
  if (board.over) return illegal('words.move.over');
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
      return tile ? { type: 'drew', tile } : illegal('words.move.no-deck');
    }
    case 'place': {
      if (!board.hand) return illegal('words.move.no-hand');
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
      if (!rules.takeBack) return illegal('words.move.no-take-backs');
      const at = board.placings?.top;
      const tile = at && board.word[at]?.top;
      if (!at || !tile) return illegal('words.move.none-placed');
      const word = spellWord(takeFrom(board.word, at));
      return { type: 'took-back', tile, at, word, verdict: judge(word) };
    }
    case 'score':
      return scoring(board, rules);
    case 'discard':
      if (!rules.freeDiscard) return illegal('words.move.no-discards');
      if (wordSize(board.word) === 0) return illegal('words.move.no-word');
      return { type: 'discarded', word: spellWord(board.word) };
    case 'give-up':
      return { type: 'over', ending: 'gave-up', score: board.score };
  }
}

function scoring(board: Board, { language }: HouseRules): BoardEvent | Refusal {
  const word = spellWord(board.word);
  switch (board.verdict) {
    case 'too-short':
      return illegal('words.move.too-short');
    case 'scores':
      return { type: 'scored', word, points: valueOf(word, language) };
    case 'stays':
      return board.kept ? illegal('words.move.kept', { word }) : { type: 'kept', word };
    case 'discards':
      return { type: 'discarded', word };
  }
}
