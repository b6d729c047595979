import { router } from '@tumbletile/ui/app/router.svelte.ts';
import { rememberName } from '@tumbletile/ui/guest/name.ts';
import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
import { accepted } from '@tumbletile/ui/toast.svelte.ts';

/** Takes this device's first seat, under the name that it will offer next time too. */
export async function takeSeat(session: RoomSession, name: string): Promise<boolean> {
  const seated = await accepted(session.sit(name));
  if (seated) rememberName(name);
  return seated;
}

/** Gives up this device's seats for good, and goes home. */
export async function leave(session: RoomSession): Promise<void> {
  if (await accepted(session.send({ type: 'leave' }))) router.go('');
}
