import { seatsOf, type GuestId, type Room } from '@tumbletile/engine';
import { claimTransferSchema, isRefusal } from '@tumbletile/protocol';
import type { Guest, Me, Refusal, Transfer } from '@tumbletile/protocol';
import {
  createCredential,
  eraseGuests,
  guestSchema,
  hashOf,
  randomHex,
  route,
  type Route,
  type Services,
} from '@tumbletile/server-kit';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import { listedRoomSchema, recentRoom, unfinishedRoom } from '../rooms/room-summary.ts';
import { clearCookie } from './cookie.ts';

const TRANSFER_SECONDS = 300;
const GAMES_LISTED = 12;

const meSchema: z.ZodType<Me> = z.object({
  id: z.string(),
  rooms: z.array(listedRoomSchema).describe('Unfinished games, the latest first.'),
  recent: z
    .array(listedRoomSchema.extend({ people: z.int().describe('Other guests’ seats.') }))
    .describe('Finished rooms in which the guest still has a seat.'),
});

interface Found {
  code: string;
  room: Room;
}

export function guestRoutes(services: Services): Route[] {
  const { store, rooms, clock, quotas } = services;

  async function createGuest(): Promise<Guest> {
    const id = randomHex(10);
    const token = createCredential();
    await store.guests.create(id, token.hash, clock.now());
    return { id, token: token.value };
  }

  async function roomsOf(guest: GuestId, over: boolean): Promise<Found[]> {
    const found = (await store.rooms.of(guest, GAMES_LISTED, { over })).map(async (code) => {
      const room = await rooms.look(code);
      return room && !isRefusal(room) ? [{ code, room }] : [];
    });
    return (await Promise.all(found)).flat();
  }

  async function describe(guest: GuestId): Promise<Me> {
    const [unfinished, over] = await Promise.all([roomsOf(guest, false), roomsOf(guest, true)]);
    // A supervised room counts as unfinished between its matches, and so can be in both lists.
    const recent = [...unfinished, ...over].filter(
      ({ room }) => room.table.finish && seatsOf(room.table, guest).length > 0,
    );
    return {
      id: guest,
      rooms: unfinished.map(({ code, room }) => unfinishedRoom(code, room, guest)),
      recent: recent.map(({ code, room }) => recentRoom(code, room, guest)),
    };
  }

  async function offerTransfer(guest: GuestId): Promise<Transfer> {
    const key = createCredential();
    await store.guests.offerTransfer(guest, key.hash, clock.now() + TRANSFER_SECONDS * 1000);
    return { key: key.value, seconds: TRANSFER_SECONDS };
  }

  async function claimTransfer(key: string): Promise<Guest | Refusal> {
    const token = createCredential();
    const id = await store.guests.claimTransfer(hashOf(key), token.hash, clock.now());
    if (id === null) return refuse('not-found', 'server.transfer-used');
    return { id, token: token.value };
  }

  return [
    route({
      method: 'POST',
      path: '/api/guests',
      summary: 'Makes a guest, whose token is its only credential',
      who: 'public',
      answer: guestSchema,
      handle: async ({ address }) => (await quotas.take('guests', address)) ?? createGuest(),
    }),
    route({
      method: 'GET',
      path: '/api/me',
      summary: 'The guest’s games',
      who: 'guest',
      answer: meSchema,
      handle: ({ guest }) => describe(guest),
    }),
    route({
      method: 'DELETE',
      path: '/api/me',
      summary: 'Gives up all of the guest’s seats, and deletes it',
      who: 'unmanaged',
      async handle(call) {
        await services.beforeGuestDeleted(call.guest);
        return (await eraseGuests(services, [call.guest])) ?? clearCookie(call, services);
      },
    }),
    route({
      method: 'POST',
      path: '/api/me/transfers',
      summary: 'Makes a key that carries the guest to another device, once',
      who: 'unmanaged',
      answer: z.object({ key: z.string(), seconds: z.int() }),
      handle: ({ guest }) => offerTransfer(guest),
    }),
    route({
      method: 'POST',
      path: '/api/transfers/claim',
      summary: 'Exchanges a transfer’s key for a further token of its guest',
      who: 'public',
      body: claimTransferSchema,
      answer: guestSchema,
      // Each claim stores a token, as a new guest does.
      handle: async ({ address, body }) =>
        (await quotas.take('guests', address)) ?? claimTransfer(body.key),
    }),
  ];
}
