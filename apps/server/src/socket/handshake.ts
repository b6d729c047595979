import { isMember, isPutOut, PUT_OUT, type GuestId } from '@tumbletile/engine';
import { isRefusal, refuse, type Refusal } from '@tumbletile/protocol';
import { costOfWholeUpdate, UNAVAILABLE, type LiveRoom } from '@tumbletile/runtime';
import { findRoom, hashOf, NO_GUEST, type Services } from '@tumbletile/server-kit';
import type { RoomSocket } from './socket-connection.ts';
import type { Usage } from './usage.ts';

export interface Admission {
  live: LiveRoom;
  guest: GuestId;
  address: string;
}

/** Who a new connection is, and which room it is for. */
export async function admit(socket: RoomSocket, services: Services): Promise<Admission | Refusal> {
  const { store, clock, rooms, addressOf } = services;
  const { auth, query } = socket.handshake;
  if (rooms.closing) return UNAVAILABLE;
  const guest =
    typeof auth.token === 'string'
      ? await store.guests.find(hashOf(auth.token), clock.now())
      : null;
  if (guest === null) return NO_GUEST;
  const address = addressOf(socket.request);
  const live = await findRoom(services, query.room, { address, guest });
  if (isRefusal(live)) return live;
  return isPutOut(live.room.table, guest) ? PUT_OUT : { live, guest, address };
}

/** Why there is no place for one more connection, if there is none. */
export function whyAtCapacity(
  { live, guest }: Admission,
  onNode: number,
  usage: Usage,
  { limits }: Services,
): Refusal | null {
  const full = (message: string): Refusal => refuse('rate-limited', message);
  if (onNode >= limits.connectionsPerNode)
    return full('This server has as many players as it can take. Try again in a moment.');
  // Spectators cannot crowd a player out of their own room.
  const places = limits.connectionsPerRoom * (isMember(live.room.table, guest) ? 2 : 1);
  if (live.connections.size >= places)
    return full('This room has as many connections as it can take.');
  const own = [...usage.roomsOf(guest), live];
  const { connections = Infinity, connectedRooms = Infinity } = limits.perGuest ?? {};
  if (own.length > connections || new Set(own).size > connectedRooms)
    return full('You are connected too many times at once. Close some tabs.');
  // A new connection costs its whole update, and a presence message for all.
  const cost = costOfWholeUpdate(live.room) + live.presence.localCount;
  return usage.connecting.take(guest, cost)
    ? null
    : full('You are connecting too often. Wait a moment.');
}
