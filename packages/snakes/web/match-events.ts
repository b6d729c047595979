import { evolveAll } from '@tumbletile/engine';
import type { TimedOut } from '@tumbletile/protocol';
import { isolated } from '@tumbletile/ui/room/seating.ts';
import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
import {
  snakesRules,
  type SnakesEvent,
  type SnakesOptions,
  type SnakesState,
  type SnakesView,
} from '../rules/index.ts';

export type MatchEvent = SnakesEvent | TimedOut;
export type Throw = Extract<SnakesEvent, { die: number }>;
export type SnakesSession = RoomSession<SnakesOptions, SnakesView, MatchEvent>;

export function isThrow(event: MatchEvent): event is Throw {
  return event.type === 'move' || event.type === 'order-roll';
}

/** The rules' own events, without those that the room adds. */
export function withoutTimeouts(events: readonly MatchEvent[]): SnakesEvent[] {
  return events.filter((event) => event.type !== 'timed-out');
}

export function stateAfter(start: SnakesState, events: readonly MatchEvent[]): SnakesState {
  return evolveAll(snakesRules, start, withoutTimeouts(events));
}

/** Names to put in sentences. */
export function namesOf(seats: readonly { name: string }[]): string[] {
  return seats.map(({ name }) => isolated(name));
}
