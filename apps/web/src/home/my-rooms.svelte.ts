import type { Me } from '@tumbletile/protocol';
import { deviceRooms } from '@tumbletile/ui/app/on-device.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { knownGuest } from '@tumbletile/ui/guest/identity.ts';

const WAIT_MS = 800;

const onDevice = (): Me['rooms'] => deviceRooms().filter(({ phase }) => phase !== 'finished');

/** The rooms that this guest can go back to. */
export class MyRooms {
  /** Those that wait for this guest come first. */
  rooms: Me['rooms'] = $state.raw(onDevice());
  failed = $state(false);
  /** The page holds back for a moment, so that the list does not push it down on arriving. */
  settled = $state(knownGuest() === null);

  async refresh(): Promise<void> {
    if (!knownGuest()) return void (this.rooms = onDevice());
    setTimeout(() => (this.settled = true), WAIT_MS);
    const me = await request<Me>('GET', '/api/me').catch(() => null);
    if (me) {
      // A supervised room between rounds is in both lists.
      const finished = me.recent.filter(
        ({ code, people }) => people > 0 && me.rooms.every((room) => room.code !== code),
      );
      const rooms = [...me.rooms, ...onDevice(), ...finished];
      this.rooms = [...rooms.filter(isAwaited), ...rooms.filter((room) => !isAwaited(room))];
      navigator.setAppBadge?.(rooms.filter(isAwaited).length).catch(() => undefined);
    } else this.rooms = onDevice();
    this.failed = !me;
    this.settled = true;
  }
}

export function isAwaited({ yourTurn, names }: Me['rooms'][number]): boolean {
  return yourTurn && names.length > 1;
}
