import type { RoomState } from '@tumbletile/protocol';
import {
  isOpen,
  moveOf,
  points,
  type HouseRules,
  type OpenBoard,
  type SeenEvent,
  type WordsView,
} from '../rules/index.ts';
import { drawToken, playersOf, type MatchScreen, type Terminal } from '@tumbletile/terminal';
import { describeBoard, describeEnd, drawBoard } from './draw-board.ts';
import { actionOf, describeActions, keysFor } from './controls.ts';
import { describeHouseRules } from './house-rules.ts';
import { logOf } from './log.ts';

/** A class has too many seats for them all to fit. */
const LEADERS_SHOWN = 4;

function viewIn(room: RoomState): WordsView {
  return (room.view as WordsView | null) ?? { boards: [], tiles: 0, total: null };
}

function ownBoardIn(room: RoomState): OpenBoard | null {
  const board = viewIn(room).boards[room.you.seats[0] ?? -1];
  return board && isOpen(board) ? board : null;
}

function describeResult(room: RoomState): string[] {
  const { standings = [], scores } = room.result ?? {};
  const own = ownBoardIn(room);
  const places = standings.flatMap((seats, index) => {
    const place = standings.slice(0, index).flat().length + 1;
    return seats.map(
      (seat) => `${place}. ${room.seats[seat]?.name}: ${points(scores?.[seat] ?? 0)}`,
    );
  });
  return [...(own ? describeEnd(own, viewIn(room).total) : []), 'The match is over.', ...places];
}

export function openMatch({ screen, paint, hasKeys }: Terminal, start: RoomState): MatchScreen {
  const rules = start.options as HouseRules;
  screen.print(`The match is on: ${playersOf(start).join(', ')}.`, ...describeHouseRules(rules));
  if (!hasKeys) screen.print(describeActions(rules));
  let hasEnded = false;

  return {
    async showEvents(events, room) {
      const context = { names: room.seats.map(({ name }) => name), you: room.you.seats[0] ?? null };
      screen.print(...logOf(events as SeenEvent[], context, screen.draws));
      if (room.result && !hasEnded) screen.print(...describeResult(room));
      hasEnded = room.result !== null;
    },
    draw(room, size) {
      const { boards, total } = viewIn(room);
      const own = ownBoardIn(room);
      const leaders = [...boards.entries()]
        .sort(([, a], [, b]) => b.score - a.score)
        .slice(0, LEADERS_SHOWN)
        .map(([seat, { score, deckCount, over }]) => {
          const progress = paint((over ? 'finished' : `${deckCount} to draw`).padEnd(10), {
            dim: true,
          });
          return ` ${drawToken(seat, paint)} ${String(score).padStart(3)}  ${progress}  ${room.seats[seat]?.name}`;
        });
      return [
        ...(own ? drawBoard(own, total, size, paint, rules.language) : []),
        ...(own && boards.length === 1 ? [] : ['', ...leaders]),
      ];
    },
    keys(room) {
      const own = ownBoardIn(room);
      return own ? keysFor(own, rules) : [];
    },
    prompt(room) {
      const own = ownBoardIn(room);
      return own ? describeBoard(own) : '';
    },
    moveOf(pressed) {
      const action = actionOf(pressed, hasKeys);
      return action && moveOf(action);
    },
  };
}
