import type { AnyEvent, RoomState } from '@tumbletile/protocol';
import { awaitedSeats } from '@tumbletile/ui/room/seating.ts';

/** The seats of the people whom the table waits for: to start, to move, or to play again. */
export function seatsWaitedFor(room: RoomState): number[] {
  const { phase, seats, settings } = room;
  if (phase === 'lobby')
    return seats.length >= Math.max(2, settings.minSeats) ? room.hostSeats : [];
  if (phase === 'playing') return room.waitingOn.filter((seat) => !seats[seat]?.bot);
  return seats.some(({ ready }) => ready) ? awaitedSeats(room) : [];
}

/** All that came after the last event of these seats' own. It needs no memory, so any device knows. */
export function eventsSinceOwn(events: readonly AnyEvent[], own: readonly number[]): AnyEvent[] {
  const isOwn = (event: AnyEvent): boolean => 'seat' in event && own.includes(event.seat as number);
  // A move that the clock made for a player is news to them.
  const last = events.findLastIndex(
    (event, index) =>
      isOwn(event) && event.type !== 'timed-out' && events[index - 1]?.type !== 'timed-out',
  );
  return events.slice(last + 1);
}
