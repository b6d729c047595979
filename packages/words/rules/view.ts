import { itemsOf, type Seat, type Viewer } from '@tumbletile/engine';
import type { Board, BoardEvent } from './board.ts';
import { deckSize, upcoming } from './deck.ts';
import { spellHand } from './hand.ts';
import { wordsForRound } from './list/rounds.ts';
import { needsItsList, type WordsOptions } from './options.ts';
import type { WordsEvent, WordsState } from './race.ts';
import { valueOf } from './tiles.ts';
import type { Verdict } from './verdict.ts';
import { spellWord, type End } from './word.ts';

/** All that a rival or a spectator learns of a board until the match ends. */
export interface ClosedBoard {
  score: number;
  deckCount: number;
  over: boolean;
}

export interface OpenBoard extends ClosedBoard {
  hand: string;
  word: string;
  verdict: Verdict;
  /** The word was scored and stayed: scoring it again is no move. */
  kept: boolean;
  /** The words scored, the first first. */
  made: string[];
  /** With a preview, on your own board: the face-up tiles, the next first. */
  upcoming?: string;
  /** With take-backs, on your own board: the ends that they would take from, the next first. */
  takeBacks?: End[];
}

export interface WordsView {
  boards: (OpenBoard | ClosedBoard)[];
  /** How many tiles the deck was dealt with. */
  tiles: number;
  /** The value of the whole deck, for ranks. A race keeps it back until the end. */
  total: number | null;
  /** Once the match has ended, the words of the room's list that its deck was made from. */
  listWords?: string[];
}

/** An event as a connection gets it. `listed` marks a word from the room's own list. */
export type SeenEvent =
  | (Exclude<BoardEvent, { type: 'scored' }> & { seat: Seat })
  | { type: 'scored'; seat: Seat; points: number; word?: string; listed?: boolean }
  | { type: 'joined'; seat: Seat };

export function isOpen(board: OpenBoard | ClosedBoard): board is OpenBoard {
  return 'hand' in board;
}

function closedBoard({ score, deck, over }: Board): ClosedBoard {
  return { score, deckCount: deckSize(deck), over };
}

function openBoard(board: Board): OpenBoard {
  const { verdict, kept, score, over } = board;
  return {
    hand: spellHand(board.hand),
    word: spellWord(board.word),
    verdict,
    kept,
    made: itemsOf(board.made).reverse(),
    score,
    deckCount: deckSize(board.deck),
    over,
  };
}

/** A board as its own player sees it. */
export function ownBoard(
  board: Board,
  rules: Pick<WordsOptions, 'preview' | 'takeBack'>,
): OpenBoard {
  const own = openBoard(board);
  if (rules.preview > 0) own.upcoming = upcoming(board.deck, rules.preview);
  if (rules.takeBack) own.takeBacks = itemsOf(board.placings);
  return own;
}

/** A race opens every board at its end. A classroom opens them to the teacher, and only to them. */
export function viewOf(
  { boards, options, deck }: WordsState,
  viewer: Viewer,
  round?: number,
): WordsView {
  const ended = boards.every((board) => board.over);
  const seesAll = options.classroom ? viewer.host : ended;
  const knowsTotal = ended || (options.classroom ? viewer.host : boards.length === 1);
  return {
    boards: boards.map((board, seat) => {
      if (viewer.seats.includes(seat)) return ownBoard(board, options);
      return seesAll ? openBoard(board) : closedBoard(board);
    }),
    tiles: deck.length,
    total: knowsTotal ? valueOf(deck, options.language) : null,
    ...(ended &&
      options.list &&
      round !== undefined && { listWords: wordsForRound(options, round) }),
  };
}

export function eventFor(
  { options }: WordsState,
  event: WordsEvent,
  viewer: Viewer,
): SeenEvent | null {
  if (event.type === 'dealt') return null;
  if (event.type === 'joined' || event.type === 'over') return event;
  const own = viewer.seats.includes(event.seat);
  if (event.type !== 'scored') return own ? event : null;
  if (!own && !(options.classroom && viewer.host))
    return { type: 'scored', seat: event.seat, points: event.points };
  return options.list?.includes(event.word) ? { ...event, listed: true } : event;
}

export function optionsFor(options: WordsOptions, viewer: Viewer): WordsOptions {
  const { list, ...others } = options;
  // A pupil has learnt a hidden list, and a bot that has no other words must have too.
  const knows = options.showList || viewer.host || (viewer.bot && needsItsList(options));
  return !list || knows ? options : others;
}
