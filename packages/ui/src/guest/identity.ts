import { ApiError, createApi, NO_ANSWER } from '@tumbletile/client';
import type { Guest } from '@tumbletile/protocol';
import { actingGuest } from './managed.ts';
import { becomeGuest, ownGuest, restoreGuest, serverUrl } from './own-guest.ts';

export { becomeGuest, serverUrl };

const PATIENCE_MS = 20_000;

let creating: Promise<Guest> | undefined;

/** Whom this page acts as. `null` until this browser first needs a guest. */
export function knownGuest(): Guest | null {
  return actingGuest() ?? ownGuest();
}

/** The same. The browser's own guest, which all of its tabs share, is made on first need. */
export async function currentGuest(): Promise<Guest> {
  return knownGuest() ?? (creating ??= createGuest().finally(() => (creating = undefined)));
}

async function createGuest(): Promise<Guest> {
  // A new guest's cookie would take the place of one that has yet to be read.
  if (!(await restoreGuest(PATIENCE_MS)))
    throw new ApiError({
      code: 'unavailable',
      message: '',
      reason: NO_ANSWER,
      params: { address: serverUrl },
    });
  const created = ownGuest() ?? (await createApi(serverUrl).createGuest());
  // Of two tabs that asked at once, both keep the guest that was stored first.
  const guest = ownGuest() ?? created;
  becomeGuest(guest);
  return guest;
}
