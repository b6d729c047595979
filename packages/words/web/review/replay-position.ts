import { isRefusal } from '@tumbletile/protocol';
import {
  evolveBoard,
  moveOf,
  ownBoard,
  playMove,
  SHORTEST_WORD,
  startBoard,
  type BoardEvent,
  type HouseRules,
  type OpenBoard,
  type WordsReplay,
} from '../../rules/index.ts';
import type { Solution } from '../../solver/index.ts';
import { layOut, type Layout } from '../board/layout.ts';

/** A board at one moment of a match that is over. */
export interface ReplayPosition {
  board: OpenBoard;
  layout: Layout;
}

const SHOWN_AHEAD = 3;

export function positionAfter(
  deck: string,
  events: readonly BoardEvent[],
  rules = { preview: SHOWN_AHEAD, takeBack: false },
): ReplayPosition {
  const board = ownBoard(events.reduce(evolveBoard, startBoard(deck)), rules);
  return { board, layout: layOut(board, events) };
}

export function deckOf(replay: WordsReplay): string {
  return replay.steps[0]?.events.find((event) => event.type === 'dealt')?.deck ?? '';
}

/** What had happened to a seat's board by the end of a step. */
export function eventsOf(
  replay: WordsReplay,
  seat: number,
  step = replay.steps.length,
): BoardEvent[] {
  return replay.steps
    .slice(0, step + 1)
    .flatMap(({ events }) => events)
    .flatMap((event) =>
      event.type !== 'dealt' && event.type !== 'joined' && event.seat === seat ? [event] : [],
    );
}

/** The events of each of a seat's moves. */
export function movesOf(replay: WordsReplay, seat: number): BoardEvent[][] {
  return replay.steps.flatMap((step) =>
    step.type === 'move' && step.seat === seat ? [step.events as BoardEvent[]] : [],
  );
}

/** The events of a solver's line. With no dictionary here, a word scores if it is the line's next. */
export function eventsOfLine(
  deck: string,
  { actions, words }: Solution,
  rules: HouseRules,
): BoardEvent[] {
  let board = startBoard(deck);
  const events: BoardEvent[] = [];
  for (const action of actions) {
    const next = words[board.made?.size ?? 0];
    const played = playMove(board, moveOf(action), rules, (word) => {
      if (word === next) return 'scores';
      return word.length < SHORTEST_WORD ? 'too-short' : 'discards';
    });
    if (isRefusal(played)) break;
    board = played.board;
    events.push(...played.events.filter(({ type }) => type !== 'over'));
  }
  return events;
}
