import type { RoomState, TimedOut } from '@tumbletile/protocol';
import type { HouseRules, SnakesEvent, SnakesMove } from '../rules/index.ts';
import { playersOf, type MatchScreen, type Terminal } from '@tumbletile/terminal';
import { keysFor, promptFor } from './controls.ts';
import { SnakesDisplay } from './display.ts';

const ROLL: SnakesMove = { type: 'roll' };

export function openMatch(terminal: Terminal, start: RoomState): MatchScreen {
  const display = new SnakesDisplay(terminal, playersOf(start), start.options as HouseRules);
  return {
    async showEvents(events, _, animate) {
      for (const event of events)
        await display.showEvent(event as SnakesEvent | TimedOut, animate ? 1 : 0);
    },
    draw: (_, size) => display.draw(size),
    keys: ({ seats }, seat) => [keysFor(seats[seat]?.name)],
    prompt: ({ seats }, seat) => promptFor(seats[seat]?.name),
    moveOf: (pressed) =>
      !terminal.hasKeys || ['space', 'return', 'enter'].includes(pressed) ? ROLL : undefined,
  };
}
