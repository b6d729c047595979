import { handleCommand, type GuestId } from '@tumbletile/engine';
import { isRefusal, type Guest, type Refusal } from '@tumbletile/protocol';
import { createCredential, randomHex } from './secrets.ts';
import type { Services } from './services.ts';

const GAMES_LEFT_ON_DELETION = 20_000;

/** A guest that a feature signs in and deletes, and that can do neither for itself. */
export async function createManagedGuest({ store, clock }: Services): Promise<GuestId> {
  const id = randomHex(10);
  await store.guests.createManaged(id, clock.now());
  return id;
}

/** Gives a guest a further token. `null` if the guest is gone. */
export async function signIn({ store, clock }: Services, id: GuestId): Promise<Guest | null> {
  const token = createCredential();
  const added = await store.guests.addToken(id, token.hash, clock.now());
  return added ? { id, token: token.value } : null;
}

export async function signOutEverywhere({ store, rooms }: Services, id: GuestId): Promise<void> {
  await store.guests.revokeTokens(id);
  rooms.disconnectEverywhere(id);
}

async function leaveAll({ store, rooms }: Services, guest: GuestId): Promise<Refusal | undefined> {
  const lists = [false, true].map((over) =>
    store.rooms.of(guest, GAMES_LEFT_ON_DELETION, { over }),
  );
  for (const code of (await Promise.all(lists)).flat()) {
    const live = await rooms.find(code);
    if (!live || isRefusal(live)) continue;
    const left = await live.act((room, context) =>
      handleCommand(room, guest, { type: 'leave' }, context),
    );
    if (!left.ok && left.code === 'unavailable') return left;
  }
}

/** Gives up the guests' seats, and deletes them with all that is theirs. */
export async function eraseGuests(
  services: Services,
  ids: readonly GuestId[],
): Promise<Refusal | undefined> {
  for (const id of ids) {
    const refusal = await leaveAll(services, id);
    if (refusal) return refusal;
  }
  await services.store.guests.delete(...ids);
  for (const id of ids) services.rooms.disconnectEverywhere(id);
}
