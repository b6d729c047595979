import type { Me } from '@tumbletile/protocol';
import { request } from '@tumbletile/ui/guest/api.ts';
import { knownGuest } from '@tumbletile/ui/guest/identity.ts';

const PATIENCE_MS = 800;

/** This guest's games in progress. */
export class MyRooms {
  rooms: Me['rooms'] = $state.raw([]);
  /** The page holds back for a moment, so that the list does not push it down on arriving. */
  settled = $state(knownGuest() === null);

  async refresh(): Promise<void> {
    if (!knownGuest()) return;
    setTimeout(() => (this.settled = true), PATIENCE_MS);
    const me = await request<Me>('GET', '/api/me').catch(() => null);
    if (me) this.rooms = me.rooms;
    this.settled = true;
  }
}
