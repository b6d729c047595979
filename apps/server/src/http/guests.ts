import { seatsOf, type GuestId } from '@tumbletile/engine';
import { claimTransferSchema } from '@tumbletile/protocol';
import type { Guest, Me, Refusal, Transfer } from '@tumbletile/protocol';
import {
  createCredential,
  eraseGuests,
  guestSchema,
  hashOf,
  randomHex,
  roomsOfGuest,
  route,
  type Route,
  type Services,
} from '@tumbletile/server-kit';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import { listedRoomSchema, recentRoom, unfinishedRoom } from '../rooms/room-summary.ts';
import { clearCookie } from './cookie.ts';

const TRANSFER_SECONDS = 300;

const meSchema: z.ZodType<Me> = z.object({
  id: z.string(),
  rooms: z
    .array(listedRoomSchema)
    .describe('The 12 latest unfinished games, then up to 30 leisurely ones.'),
  recent: z
    .array(listedRoomSchema.extend({ people: z.int().describe('Other guests’ seats.') }))
    .describe('Finished rooms in which the guest still has a seat.'),
});

export function guestRoutes(services: Services): Route[] {
  const { store, clock, quotas } = services;

  async function createGuest(): Promise<Guest> {
    const id = randomHex(10);
    const token = createCredential();
    await store.guests.create(id, token.hash, clock.now());
    return { id, token: token.value };
  }

  async function describe(guest: GuestId): Promise<Me> {
    const [unfinished, over] = await Promise.all([
      roomsOfGuest(services, guest, false),
      roomsOfGuest(services, guest, true),
    ]);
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
