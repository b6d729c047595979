// People who share a browser take turns at being its guest. No one's key is thrown away.
import type { Guest } from '@tumbletile/protocol';
import { recall, remember } from '../device/storage.ts';
import { becomeGuest, ownGuest } from './own-guest.ts';
import { myName, rememberName } from './name.ts';

export interface OtherGuest {
  guest: Guest;
  name: string;
}

const KEY = `other-guests:${new URL(document.baseURI).pathname}`;

export function otherGuests(): OtherGuest[] {
  return recall<OtherGuest[]>(KEY, []);
}

export function keepOtherGuests(others: OtherGuest[]): void {
  remember(KEY, others.length > 0 ? others : null);
}

/** Sets the present guest aside under this name, for an earlier one or a new one. `null` drops it. */
export function switchGuest(to: OtherGuest | null, presentName: string | null = myName()): void {
  const guest = ownGuest();
  const others = otherGuests().filter((other) => other.guest.id !== to?.guest.id);
  keepOtherGuests(
    guest && presentName !== null ? [{ guest, name: presentName }, ...others] : others,
  );
  becomeGuest(to?.guest ?? null);
  rememberName(to?.name ?? '');
}
