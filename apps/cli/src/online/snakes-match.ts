import type { RoomState, TimedOut } from '@tumbletile/protocol';
import type { HouseRules, SnakesEvent, SnakesMove } from '@tumbletile/snakes/rules';
import { hintsFor, promptFor } from '../snakes/controls.ts';
import { SnakesTable } from '../snakes/table.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { playersOf, type Match } from './match.ts';

const ROLL: SnakesMove = { type: 'roll' };

export function snakesMatch(terminal: Terminal, start: RoomState): Match {
  const table = new SnakesTable(terminal, playersOf(start), start.options as HouseRules);
  return {
    async tell(events, _, animate) {
      for (const event of events)
        await table.tell(event as SnakesEvent | TimedOut, animate ? 1 : 0);
    },
    draw: (_, size) => table.draw(size),
    hints: ({ seats }, seat) => [hintsFor(seats[seat]?.name)],
    prompt: ({ seats }, seat) => promptFor(seats[seat]?.name),
    moveOf: (pressed) =>
      !terminal.hasKeys || ['space', 'return', 'enter'].includes(pressed) ? ROLL : undefined,
  };
}
