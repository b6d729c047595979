import type { Presence, RoomState, SeatView } from '@tumbletile/protocol';
import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
import { t } from '../messages/index.ts';

/** The players whose seats the host can hand on: they are away, or a bot stands in for them. */
export function absentPlayers({ seats }: RoomState, { away }: Presence): SeatView[] {
  return seats.filter(({ left, standIn }, seat) => !left && (standIn || away.includes(seat)));
}

/** In a leisurely room, a bot is offered only for someone who has kept the others waiting for a day. */
export function mayOfferBot({ room, patient }: RoomSession, player: SeatView): boolean {
  if (!room.settings.leisurely) return true;
  const awaited = room.result
    ? !player.ready && room.seats.some(({ ready }) => ready)
    : room.waitingOn.includes(room.seats.indexOf(player));
  return awaited && !patient;
}

export function namedWatchers({ watchers }: Presence): { id: string; name: string }[] {
  return watchers.flatMap(({ id, name }) => (name ? { id, name } : []));
}

/** "Ana is away.", "Ana and Bo are away." */
export function sentenceAbout(
  people: readonly { name: string }[],
  key: 'web.room.away' | 'web.room.seatless',
): string | null {
  const names = people.map(({ name }) => name);
  return names.length > 0 ? t(key, { names, count: names.length }) : null;
}
