import type { Me } from '@tumbletile/protocol';
import { request, requestAs } from '@tumbletile/ui/guest/api.ts';
import { knownGuest } from '@tumbletile/ui/guest/identity.ts';
import {
  keepManagedGuest,
  managedGuests,
  type ManagedGuest,
} from '@tumbletile/ui/guest/managed.ts';
import { mount, unmount } from 'svelte';
import { refusedWith } from './pupil-requests.ts';
import WhoDialog from './WhoDialog.svelte';

async function pupilsOf(code: string): Promise<ManagedGuest[]> {
  const found: ManagedGuest[] = [];
  for (const pupil of managedGuests()) {
    try {
      const path = `/api/pupil/rooms/${code}`;
      const { yours, name } = await requestAs<{ yours: boolean; name: string }>(pupil, 'GET', path);
      if (yours) found.push({ ...pupil, name });
    } catch (error) {
      // Asking for each of a tablet's pupils would count a wrong code many times against the school.
      if (!refusedWith(error, 'unauthorized')) break;
    }
  }
  return found;
}

/** As it is for a teacher who has tried a pupil's card on her own computer. */
async function isOwnGuestsRoom(code: string): Promise<boolean> {
  const me = knownGuest() && (await request<Me>('GET', '/api/me').catch(() => null));
  return me?.rooms.some((room) => room.code === code) ?? false;
}

function askWho(pupils: ManagedGuest[]): Promise<ManagedGuest | null> {
  return new Promise((resolve) => {
    const onchoose = (pupil: ManagedGuest | null): void => resolve((void unmount(dialog), pupil));
    const dialog = mount(WhoDialog, { target: document.body, props: { pupils, onchoose } });
  });
}

/** The pupil on this device whose homework or whose class's lesson a room is. */
export default async function pupilForRoom(code: string): Promise<ManagedGuest | null> {
  const pupils = await pupilsOf(code);
  if (pupils.length === 0 || (await isOwnGuestsRoom(code))) return null;
  const pupil = pupils.length > 1 ? await askWho(pupils) : (pupils[0] ?? null);
  if (pupil) keepManagedGuest(pupil);
  return pupil;
}
