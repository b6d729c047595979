import { push, type Stack } from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import {
  ownBoard,
  playMove,
  SHORTEST_WORD,
  type Board,
  type BoardEvent,
  type HouseRules,
  type Judge,
  type OpenBoard,
  type WordsMove,
  type WordsOptions,
} from '../../rules/index.ts';
import { UNSEEN } from '../board/layout.ts';

type Rules = HouseRules & Pick<WordsOptions, 'exactLetters'>;

/** A board as it will be once the server has taken the moves that are on their way. */
export interface Prediction {
  board: OpenBoard;
  events: BoardEvent[];
  /** False while the word has changed and the server has not said what scoring it would do. */
  judged: boolean;
}

/** Judges without a dictionary. Only `scores` never ends a board, so it cannot lock a player out. */
export function guessUnder({ exactLetters }: Rules): Judge {
  // A list in its own spelling may have words of two tiles.
  const shortest = exactLetters ? 2 : SHORTEST_WORD;
  return (word) => (word.length < shortest ? 'too-short' : 'scores');
}

function stackOf<Item>(topFirst: Iterable<Item>): Stack<Item> {
  return [...topFirst].reduceRight<Stack<Item>>(push, null);
}

function boardOf(seen: OpenBoard): Board {
  const { hand, word, verdict, kept, score, over, made, upcoming = '', takeBacks = [] } = seen;
  const atStart = takeBacks.filter((end) => end === 'start').length;
  return {
    deck: { tiles: upcoming.padEnd(seen.deckCount, UNSEEN), next: 0 },
    hand: stackOf(hand),
    word: {
      start: stackOf(word.slice(0, atStart)),
      end: stackOf([...word.slice(atStart)].reverse()),
    },
    placings: stackOf(takeBacks),
    made: stackOf(made.toReversed()),
    verdict,
    kept,
    score,
    over,
  };
}

/** No move may score a word that is not yet judged, as its outcome cannot be known. */
export function predict(seen: OpenBoard, moves: readonly WordsMove[], rules: Rules): Prediction {
  let board = boardOf(seen);
  let judged = true;
  const events: BoardEvent[] = [];
  for (const move of moves) {
    const played = playMove(board, move, rules, guessUnder(rules));
    // The server will refuse it too, and with it every move behind it.
    if (isRefusal(played)) break;
    if (played.board.word !== board.word) judged = played.board.verdict === 'too-short';
    board = played.board;
    events.push(...played.events);
  }
  return { board: ownBoard(board, rules), events, judged };
}

/** Why this move cannot be made, if it cannot. */
export function refusalOf(move: WordsMove, board: OpenBoard, rules: Rules): Refusal | null {
  const played = playMove(boardOf(board), move, rules, guessUnder(rules));
  return isRefusal(played) ? played : null;
}
