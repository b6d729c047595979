import { evolveAll } from '@tumbletile/engine';
import type { TimedOut } from '@tumbletile/protocol';
import { snakesRules } from '@tumbletile/snakes';
import type { SnakesEvent, SnakesOptions, SnakesState, SnakesView } from '@tumbletile/snakes';
import type { RoomSession } from '../../room/session.svelte.ts';

export type MatchEvent = SnakesEvent | TimedOut;
export type Throw = Extract<SnakesEvent, { die: number }>;
export type SnakesSession = RoomSession<SnakesOptions, SnakesView, MatchEvent>;

export function isThrow(event: MatchEvent): event is Throw {
  return event.type === 'move' || event.type === 'order-roll';
}

/** The rules' own events, without those that the room adds. */
export function ofTheGame(events: readonly MatchEvent[]): SnakesEvent[] {
  return events.filter((event) => event.type !== 'timed-out');
}

export function stateAfter(start: SnakesState, events: readonly MatchEvent[]): SnakesState {
  return evolveAll(snakesRules, start, ofTheGame(events));
}

const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Names to put in sentences. One written from right to left is fenced off, or a list would turn round. */
export function namesOf(seats: readonly { name: string }[]): string[] {
  return seats.map(({ name }) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name));
}
