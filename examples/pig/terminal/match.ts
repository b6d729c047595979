import type { RoomState } from '@tumbletile/protocol';
import { drawToken, type MatchScreen, type Terminal } from '@tumbletile/terminal';
import { describe } from '../rules/describe.ts';
import type { PigEvent, PigMove, PigState } from '../rules/rules.ts';

const MOVES = new Map<string, PigMove['type']>([
  ['space', 'roll'],
  ['roll', 'roll'],
  ['h', 'hold'],
  ['hold', 'hold'],
]);

function stateOf({ view }: RoomState): PigState {
  return view as PigState;
}

export function openMatch({ screen, paint }: Terminal): MatchScreen {
  return {
    async showEvents(events, { seats, result }) {
      screen.print(...events.map((event) => describe(event as PigEvent, seats)));
      const winner = seats[result?.standings[0]?.[0] ?? -1];
      if (winner && events.length > 0) screen.print(`${winner.name} wins!`);
    },
    draw(room) {
      const { scores, pot } = stateOf(room);
      const rows = scores.map(
        (score, seat) =>
          ` ${drawToken(seat, paint)} ${String(score).padStart(3)}  ${room.seats[seat]?.name}`,
      );
      return ['', ...rows, ` Pot: ${pot}`];
    },
    keys: () => [
      [
        ['Space', 'rolls'],
        ['H', 'holds'],
        ['Q', 'quits'],
      ],
    ],
    prompt: (room) => `The pot is ${stateOf(room).pot}. Type roll or hold.`,
    moveOf: (pressed) => MOVES.has(pressed) && { type: MOVES.get(pressed) },
  };
}
