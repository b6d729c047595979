// People who share a browser take turns at being its guest. Guests are never merged.
import { createApi } from '@tumbletile/client';
import type { Guest } from '@tumbletile/protocol';
import { forgetEverything, recall, remember } from '../device/storage.ts';
import { myName, rememberName } from './name.ts';
import { becomeGuest, ownGuest, serverUrl } from './own-guest.ts';

export interface OtherGuest {
  guest: Guest;
  name: string;
}

const { pathname } = new URL(document.baseURI);
const KEY = `other-guests:${pathname}`;
const VISITOR = `visitor:${pathname}`;
/** What belongs to the browser's other users, and stays when its own guest goes. */
const SHARED = /^(other-guests:|managed-guests:|acting:|device-rooms:|language$)/;
/** What a visitor leaves as it was, besides. */
const OWNERS = new RegExp(`${SHARED.source}|^(device-|offline-|muted|fast)`);

export function otherGuests(): OtherGuest[] {
  return recall<OtherGuest[]>(KEY, []);
}

/** Notes that the present guest came by its recovery key, to a browser that was someone else's. */
export function markVisitor(): void {
  remember(VISITOR, ownGuest()?.id);
}

/** A visitor is never set aside, where the browser's owner could switch to it. */
export function isVisitor(): boolean {
  return recall(VISITOR, '') === ownGuest()?.id;
}

/** Alerts and the icon's count are for the guest who is leaving. */
async function endAlerts(): Promise<void> {
  void navigator.clearAppBadge?.().catch(() => undefined);
  const registration = await navigator.serviceWorker?.getRegistration();
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
}

/** Leaves nothing of the present guest in this browser. */
export function forgetOwnGuest(): void {
  forgetEverything(isVisitor() ? OWNERS : SHARED);
  becomeGuest(null);
  endAlerts().catch(() => undefined);
}

/** Sets the present guest aside under this name, for an earlier one or a new one. `null` drops it. */
export function switchGuest(to: OtherGuest | null, presentName: string | null = myName()): void {
  const guest = ownGuest();
  const others = otherGuests().filter((other) => other.guest.id !== to?.guest.id);
  if (guest && guest.id !== to?.guest.id) {
    if (isVisitor()) {
      const api = createApi(serverUrl, guest.token);
      // Failing that, the token is forgotten here all the same.
      api.request('DELETE', '/api/me/devices/current').catch(() => undefined);
      forgetEverything(OWNERS);
    } else if (presentName !== null) others.unshift({ guest, name: presentName });
    endAlerts().catch(() => undefined);
  }
  remember(KEY, others.length > 0 ? others : null);
  rememberName(to?.name ?? '');
  becomeGuest(to?.guest ?? null);
}
