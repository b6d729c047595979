// Guests that a feature has signed in here. A page may act as one, beside the browser's own guest.
import type { Guest } from '@tumbletile/protocol';
import { recall, remember } from '../device/storage.ts';

export interface ManagedGuest extends Guest {
  name: string;
  /** The feature's page for this guest. */
  home: string;
}

const base = new URL(document.baseURI).pathname;
const GUESTS = `managed-guests:${base}`;
const PAGES = `acting:${base}`;
const PAGES_KEPT = 100;

const here = (): string => location.pathname.slice(base.length).replace(/\/+$/, '');
const pages = (): [path: string, id: string | null][] => recall(PAGES, []);

/** The latest to sign in first. */
export function managedGuests(): ManagedGuest[] {
  return recall(GUESTS, []);
}

export function forgetManagedGuest(id: string): void {
  remember(
    GUESTS,
    managedGuests().filter((other) => other.id !== id),
  );
}

export function keepManagedGuest(guest: ManagedGuest): void {
  forgetManagedGuest(guest.id);
  remember(GUESTS, [guest, ...managedGuests()]);
}

/** From now on, the page at this path is that guest's. With `null` it is the browser's own guest's. */
export function actAs(id: string | null, path = here()): void {
  const others = pages().filter(([other]) => other !== path);
  remember(PAGES, [[path, id], ...others].slice(0, PAGES_KEPT));
}

/** Whom this page acts as. `undefined` if that was never decided, or the guest has been signed out. */
export function choiceForPage(): ManagedGuest | null | undefined {
  const id = pages().find(([path]) => path === here())?.[1];
  return id === null ? null : managedGuests().find((guest) => guest.id === id);
}

export function actingGuest(): ManagedGuest | null {
  return choiceForPage() ?? null;
}
