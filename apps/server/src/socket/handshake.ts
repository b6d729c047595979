import { isMember, type GuestId } from '@tumbletile/engine';
import { isRefusal, refuse, type Refusal } from '@tumbletile/protocol';
import { NO_GUEST, UNAVAILABLE, type LiveRoom, type RoomSocket } from '@tumbletile/runtime';
import { findRoom, hashOf, type Services } from '@tumbletile/server-kit';

export interface Admission {
  live: LiveRoom;
  /** `null` for a TV, which has no rights and no presence whoever it is signed in as. */
  guest: GuestId | null;
}

/** Who a new connection is, and which room it is for. */
export async function admit(socket: RoomSocket, services: Services): Promise<Admission | Refusal> {
  const { store, clock, limits, rooms, addressOf } = services;
  const { auth, query } = socket.handshake;
  if (rooms.closing) return UNAVAILABLE;
  if (socket.nsp.sockets.size >= limits.connectionsPerNode) {
    return refuse(
      'rate-limited',
      'This server has as many players as it can take. Try again in a moment.',
    );
  }

  const guest =
    typeof auth.token === 'string'
      ? await store.guests.find(hashOf(auth.token), clock.now())
      : null;
  if (guest === null) return NO_GUEST;
  const live = await findRoom(services, query.room, { address: addressOf(socket.request), guest });
  if (isRefusal(live)) return live;

  // Spectators cannot crowd a player out of their own room.
  const places = limits.connectionsPerRoom * (isMember(live.room.table, guest) ? 2 : 1);
  if (live.connections.size >= places)
    return refuse('rate-limited', 'This room has as many connections as it can take.');
  return { live, guest: query.screen ? null : guest };
}
