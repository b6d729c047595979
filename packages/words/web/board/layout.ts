import { tileName, type BoardEvent, type OpenBoard } from '../../rules/index.ts';

/** Stands for a tile that only the server knows yet. */
export const UNSEEN = '?';

/** A tile, and its place in the deck, which tells it from others of its letter. */
export interface Piece {
  number: number;
  letter: string;
}

/** Where every tile in sight lies. */
export interface Layout {
  upcoming: Piece[];
  hand: Piece[];
  word: Piece[];
  /** What became of the last word to leave the rack. */
  cleared: 'scored' | 'discarded' | null;
}

type AnyBoardEvent = { type: string } & Partial<
  Pick<Extract<BoardEvent, { type: 'placed' }>, 'at'>
>;

/** Lays out a board. `events` are that board's own, from the start of the match. */
export function layOut(board: OpenBoard, events: readonly AnyBoardEvent[]): Layout {
  const hand: number[] = [];
  const word: number[] = [];
  let drawn = 0;
  let cleared: Layout['cleared'] = null;
  for (const { type, at } of events) {
    if (type === 'drew') hand.unshift(drawn++);
    if (type === 'placed') word.splice(at === 'start' ? 0 : word.length, 0, ...hand.splice(0, 1));
    if (type === 'took-back') hand.unshift(...word.splice(at === 'start' ? 0 : -1, 1));
    if (type === 'scored' || type === 'discarded') [word.length, cleared] = [0, type];
  }
  const pieces = (letters: string, numbers: number[]): Piece[] =>
    numbers.map((number, index) => ({ number, letter: letters.charAt(index) }));
  return {
    upcoming: [...(board.upcoming ?? '')].map((letter, index) => ({
      number: drawn + index,
      letter,
    })),
    hand: pieces(board.hand, hand),
    word: pieces(board.word, word),
    cleared,
  };
}

/** Letter by letter, as a screen reader should say them. */
export function spell(pieces: readonly Piece[]): string {
  return pieces.map(({ letter }) => tileName(letter)).join(' ');
}
