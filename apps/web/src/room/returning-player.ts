import { distinctName, type Presence, type RoomState } from '@tumbletile/protocol';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';

/** Letter case and spaces aside, as the server compares names. */
export function isSameName(one: string, other: string): boolean {
  return distinctName(one, [other]) !== one;
}

/**
 * The seated player whom a newcomer of this name may be, on another device. Among friends, a
 * namesake who is connected is another person, and their seat could not be handed over anyway.
 */
export function namesakeOf(
  name: string,
  { seats, settings }: RoomState,
  { away }: Presence,
): string | undefined {
  return seats.find(
    (player, seat) =>
      !player.left && (settings.supervised || away.includes(seat)) && isSameName(player.name, name),
  )?.name;
}

interface LastSeat {
  code: string;
  name: string;
}

/** The name under which this browser last sat, if that was in this room. */
export function lastNameIn(code: string): string | null {
  const last = recall<LastSeat | null>('last-seat', null);
  return last?.code === code ? last.name : null;
}

export function rememberSeat(seat: LastSeat | null): void {
  remember('last-seat', seat);
}
