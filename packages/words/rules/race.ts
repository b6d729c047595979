import { sample, standingsBy, type Rules, type Seat, type Status } from '@tumbletile/engine';
import { isRefusal } from '@tumbletile/protocol';
import { evolveBoard, startBoard, type Board, type BoardEvent } from './board.ts';
import { playMove, type WordsMove } from './moves.ts';
import type { WordsOptions } from './options.ts';
import { tilesOf } from './tiles.ts';
import type { Judge } from './verdict.ts';

/** Every seat plays its own board from the same deck. With one seat, it is the solitaire. */
export interface WordsState {
  options: WordsOptions;
  deck: string;
  boards: Board[];
}

export type WordsEvent =
  { type: 'dealt'; deck: string } | { type: 'joined'; seat: Seat } | (BoardEvent & { seat: Seat });

export type WordsRules = Rules<WordsOptions, WordsState, WordsMove, WordsEvent>;

function evolve(state: WordsState, event: WordsEvent): WordsState {
  switch (event.type) {
    case 'dealt':
      return { ...state, deck: event.deck, boards: state.boards.map(() => startBoard(event.deck)) };
    case 'joined':
      return { ...state, boards: [...state.boards, startBoard(state.deck)] };
    default:
      return {
        ...state,
        boards: state.boards.with(event.seat, evolveBoard(boardAt(state, event.seat), event)),
      };
  }
}

export function boardAt(state: WordsState, seat: Seat): Board {
  const board = state.boards[seat];
  if (!board) throw new RangeError(`There is no seat ${seat} in this race.`);
  return board;
}

function status({ boards }: WordsState): Status {
  const waitingOn = [...boards.keys()].filter((seat) => !boards[seat]?.over);
  if (waitingOn.length > 0) return { waitingOn, result: null };
  const scores = boards.map((board) => board.score);
  return { waitingOn: [], result: { standings: standingsBy(scores), scores } };
}

/** `judgeFor` gives the judge for a room's options, as a room's own list adds to the dictionary. */
export function createWordsRules(judgeFor: (options: WordsOptions) => Judge): WordsRules {
  return {
    id: 'words',
    version: 1,
    setup: (options, seatCount) => ({
      options,
      deck: '',
      boards: Array.from({ length: seatCount }, () => startBoard('')),
    }),
    open: ({ options }, random, chosen) => [
      {
        type: 'dealt',
        deck: chosen ?? sample(tilesOf(options.language), options.tiles, random).join(''),
      },
    ],
    decide(state, seat, move) {
      const played = playMove(boardAt(state, seat), move, state.options, judgeFor(state.options));
      return isRefusal(played) ? played : played.events.map((event) => ({ ...event, seat }));
    },
    evolve,
    status,
    admit: ({ boards }) => [{ type: 'joined', seat: boards.length }],
    stop: (state) =>
      status(state).waitingOn.map((seat) => ({
        type: 'over',
        ending: 'stopped',
        score: boardAt(state, seat).score,
        seat,
      })),
  };
}
