import { isMember, isPutOut, PUT_OUT, type GuestId } from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { costOfWholeUpdate, UNAVAILABLE, type LiveRoom } from '@tumbletile/runtime';
import { findRoom, hashOf, NO_GUEST, NOT_FOR_MANAGED, type Services } from '@tumbletile/server-kit';
import { refuse } from '../messages/index.ts';
import type { RoomSocket } from './socket-connection.ts';
import type { Usage } from './usage.ts';

export interface Admission {
  live: LiveRoom;
  guest: GuestId;
  address: string;
  managed: boolean;
  givenName?: string;
}

/** Who a new connection is, and which room it is for. */
export async function admit(socket: RoomSocket, services: Services): Promise<Admission | Refusal> {
  const { store, clock, rooms, addressOf } = services;
  const { auth, query } = socket.handshake;
  if (rooms.closing) return UNAVAILABLE;
  const found =
    typeof auth.token === 'string'
      ? await store.guests.identify(hashOf(auth.token), clock.now())
      : null;
  if (found === null) return NO_GUEST;
  const { id: guest, managed } = found;
  const address = addressOf(socket.request);
  const live = await findRoom(services, query.room, { address, guest });
  if (isRefusal(live)) return live;
  const { table, format } = live.room;
  if (isPutOut(table, guest)) return PUT_OUT;
  const givenName = managed ? await services.givenName(table.host, guest) : undefined;
  // Only a host who is in charge of a managed guest has a name for it.
  if (managed && !givenName && !format.supervised && !isMember(table, guest))
    return NOT_FOR_MANAGED;
  return { live, guest, address, managed, givenName };
}

/** Why there is no place for one more connection, if there is none. */
export function whyAtCapacity(
  { live, guest }: Admission,
  onNode: number,
  usage: Usage,
  { limits }: Services,
): Refusal | null {
  if (onNode >= limits.connectionsPerNode) return refuse('rate-limited', 'server.full');
  // Spectators cannot crowd a player out of their own room.
  const places = limits.connectionsPerRoom * (isMember(live.room.table, guest) ? 2 : 1);
  if (live.connections.size >= places) return refuse('rate-limited', 'server.room-crowded');
  const own = [...usage.roomsOf(guest), live];
  const { connections = Infinity, connectedRooms = Infinity } = limits.perGuest ?? {};
  if (own.length > connections || new Set(own).size > connectedRooms)
    return refuse('rate-limited', 'server.too-many-tabs');
  // A new connection costs its whole update, and a presence message for all.
  const cost = costOfWholeUpdate(live.room) + live.presence.localCount;
  return usage.connecting.take(guest, cost)
    ? null
    : refuse('rate-limited', 'server.connecting-often');
}
