import type { Presence, RoomState, SeatView } from '@tumbletile/protocol';
import { listNames } from '@tumbletile/ui/room/seating.ts';

/** The players whose seats the host can hand on: they are away, or a bot stands in for them. */
export function absentPlayers({ seats }: RoomState, { away }: Presence): SeatView[] {
  return seats.filter(({ left, standIn }, seat) => !left && (standIn || away.includes(seat)));
}

export function namedWatchers({ watchers }: Presence): { id: string; name: string }[] {
  return watchers.flatMap(({ id, name }) => (name ? { id, name } : []));
}

/** "Ana is away.", "Ana and Bo are away." */
export function sentenceAbout(people: readonly { name: string }[], state: string): string | null {
  const verb = people.length > 1 ? 'are' : 'is';
  return people.length > 0
    ? `${listNames(people.map(({ name }) => name))} ${verb} ${state}.`
    : null;
}
