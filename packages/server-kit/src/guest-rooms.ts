import type { GuestId, Room } from '@tumbletile/engine';
import { isRefusal } from '@tumbletile/protocol';
import type { Services } from './services.ts';

const LATEST_LISTED = 12;
const LEISURELY_LISTED = 30;

/** A guest's latest games, finished or not, and after them its leisurely ones, which may be old. */
export async function roomsOfGuest(
  { store, rooms }: Services,
  guest: GuestId,
  over: boolean,
): Promise<{ code: string; room: Room }[]> {
  const lists = await Promise.all([
    store.rooms.of(guest, LATEST_LISTED, { over }),
    store.rooms.of(guest, LEISURELY_LISTED, { over, leisurely: true }),
  ]);
  const found = [...new Set(lists.flat())].map(async (code) => {
    const room = await rooms.look(code);
    return room && !isRefusal(room) ? [{ code, room }] : [];
  });
  return (await Promise.all(found)).flat();
}
