import { pop, push, type Stack } from '@tumbletile/engine';
import { deckOf, deckSize, withoutTop, type Deck } from './deck.ts';
import type { Hand } from './hand.ts';
import type { Tile } from './tiles.ts';
import type { Verdict } from './verdict.ts';
import { addTo, NO_WORD, takeFrom, type End, type Word } from './word.ts';

export interface Board {
  deck: Deck;
  hand: Hand;
  word: Word;
  verdict: Verdict;
  /** The word was scored and stayed, and has not changed since. */
  kept: boolean;
  /** Where the tiles that can still be taken back were placed. */
  placings: Stack<End>;
  score: number;
  made: Stack<string>;
  over: boolean;
}

/** Why a board is over: it has nothing left, its player gave up, or the match was ended. */
export type Ending = 'done' | 'gave-up' | 'stopped';

export type BoardEvent =
  | { type: 'drew'; tile: Tile }
  | { type: 'placed'; tile: Tile; at: End; word: string; verdict: Verdict; undoable: boolean }
  | { type: 'took-back'; tile: Tile; at: End; word: string; verdict: Verdict }
  | { type: 'scored'; word: string; points: number }
  | { type: 'kept'; word: string }
  | { type: 'discarded'; word: string }
  | { type: 'over'; ending: Ending; score: number };

const CLEARED = { word: NO_WORD, verdict: 'too-short', kept: false, placings: null } as const;

export function startBoard(tiles: string): Board {
  return { deck: deckOf(tiles), hand: null, ...CLEARED, score: 0, made: null, over: false };
}

export function evolveBoard(board: Board, event: BoardEvent): Board {
  switch (event.type) {
    case 'drew':
      return {
        ...board,
        deck: withoutTop(board.deck),
        hand: push(board.hand, event.tile),
        placings: null,
      };
    case 'placed':
      return {
        ...board,
        hand: pop(board.hand),
        word: addTo(board.word, event.at, event.tile),
        verdict: event.verdict,
        kept: false,
        placings: event.undoable ? push(board.placings, event.at) : null,
      };
    case 'took-back':
      return {
        ...board,
        hand: push(board.hand, event.tile),
        word: takeFrom(board.word, event.at),
        verdict: event.verdict,
        kept: false,
        placings: pop(board.placings),
      };
    case 'scored':
      return {
        ...board,
        ...CLEARED,
        score: board.score + event.points,
        made: push(board.made, event.word),
      };
    case 'kept':
      return { ...board, kept: true, placings: null };
    case 'discarded':
      return { ...board, ...CLEARED };
    case 'over':
      return { ...board, over: true };
  }
}

/** Nothing is left to draw, to place, to score or to take back. */
export function isSpent(board: Board): boolean {
  return deckSize(board.deck) === 0 && !board.hand && board.verdict !== 'scores' && !board.placings;
}
