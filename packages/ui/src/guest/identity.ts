import { createApi } from '@tumbletile/client';
import type { Guest } from '@tumbletile/protocol';
import { recall, remember } from '../device/storage.ts';

const { origin, pathname } = new URL(document.baseURI);

/** The server's address as this browser reaches it: with the base path, and without any password. */
export const serverUrl = origin + pathname.replace(/\/+$/, '');

// Two servers may share an origin under different base paths.
const KEY = `guest:${pathname}`;

let creating: Promise<Guest> | undefined;

/** `null` until this browser first needs a guest. */
export function knownGuest(): Guest | null {
  return recall<Guest | null>(KEY, null);
}

export function becomeGuest(guest: Guest | null): void {
  remember(KEY, guest);
}

/** This browser's guest, which all of its tabs share. It is made on first need. */
export async function currentGuest(): Promise<Guest> {
  return knownGuest() ?? (creating ??= createGuest().finally(() => (creating = undefined)));
}

/** For when the server no longer knows a guest. Another tab may have replaced it already. */
export function renewGuest(unknown: Guest): Promise<Guest> {
  if (knownGuest()?.token === unknown.token) becomeGuest(null);
  return currentGuest();
}

async function createGuest(): Promise<Guest> {
  const created = await createApi(serverUrl).createGuest();
  // Of two tabs that asked at once, both keep the guest that was stored first.
  const guest = knownGuest() ?? created;
  becomeGuest(guest);
  return guest;
}
