import { router } from '@tumbletile/ui/app/router.svelte.ts';
import { rememberName } from '@tumbletile/ui/guest/name.ts';
import { isolated } from '@tumbletile/ui/room/seating.ts';
import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
import { accepted, toast } from '@tumbletile/ui/toast.svelte.ts';
import { rememberSeat } from './returning-player.ts';
import { t } from '../messages/index.ts';
import { actingGuest } from '@tumbletile/ui/guest/managed.ts';
import { updateCookie } from '@tumbletile/ui/guest/own-guest.ts';

/** The name of this device's first seat is the one that it offers next time. */
export async function takeSeat(session: RoomSession, name: string): Promise<boolean> {
  if (!(await accepted(session.sit(name, session.mine.length > 0)))) return false;
  const { code, mine } = session;
  if (mine.length === 1 && !actingGuest()) {
    rememberName(name);
    rememberSeat({ code, name });
    void updateCookie();
  }
  if (mine[0] && !mine.some((seat) => seat.name === name))
    toast(t('web.join.name-taken', { name: isolated(mine.at(-1)?.name ?? '') }));
  return true;
}

/** Gives up this device's seats for good, and goes home. */
export async function leave(session: RoomSession): Promise<void> {
  if (await accepted(session.send({ type: 'leave' }))) router.go(actingGuest()?.home ?? '');
}
