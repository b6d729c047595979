import { isMember, type GuestId, type Room } from '@tumbletile/engine';
import { isRefusal, readCode, type Refusal } from '@tumbletile/protocol';
import { NO_ROOM, type LiveRoom } from '@tumbletile/runtime';
import type { Call } from './route.ts';
import type { Services } from './services.ts';

interface Caller {
  address: string;
  guest: GuestId | null;
}

/**
 * The room that a typed code leads to. An address that has tried too many wrong codes learns
 * nothing from a right one either, though its guests still reach the rooms that they are in.
 */
export async function findRoom(
  { rooms, quotas, clock, manages }: Services,
  typed: unknown,
  caller: Caller,
): Promise<LiveRoom | Refusal> {
  const code = typeof typed === 'string' ? readCode(typed) : null;
  const live = code === null ? null : await rooms.find(code);
  const { address, guest } = caller;
  if (isRefusal(live)) return (await quotas.check('wrongCodes', address)) ?? live;
  if (live && guest !== null && isMember(live.room.table, guest)) return live;
  const hidden = (live?.room.table.preset?.privateUntil ?? 0) > clock.now();
  if (live && !hidden) return (await quotas.check('wrongCodes', address)) ?? live;
  if (live && guest !== null && (await manages(guest, live.room.table.host))) return live;
  return (await quotas.take('wrongCodes', address)) ?? NO_ROOM;
}

/** The room that the route's `:code` names, as the store has it now. */
export async function roomOf(
  services: Services,
  call: Pick<Call, 'params' | 'address' | 'guest'>,
): Promise<{ live: LiveRoom; room: Room } | Refusal> {
  const live = await findRoom(services, call.params.code, call);
  if (isRefusal(live)) return live;
  const room = await live.read();
  return isRefusal(room) ? room : { live, room };
}
