import type { RoomLog } from '../store.ts';
import type { Queries } from '../tables.ts';
import { USE_PRECISION_MS } from './guests.ts';

export function roomQueries(
  db: Queries,
  trim: (code: string) => Promise<void>,
): Pick<RoomLog, 'of' | 'touch' | 'forgetPast'> {
  return {
    async of(guest, limit) {
      const rows = await db
        .selectFrom('members')
        .select('room')
        .where('guest', '=', guest)
        .orderBy('since', 'desc')
        .limit(limit)
        .execute();
      return rows.map((row) => row.room);
    },

    async touch(codes, now) {
      if (codes.length === 0) return;
      // Only rooms that no one is writing to, so that this takes no lock that a batch wants.
      await db
        .updateTable('rooms')
        .set({ used_at: now })
        .where('code', 'in', codes)
        .where('used_at', '<', now - USE_PRECISION_MS)
        .execute();
    },

    async forgetPast(code) {
      await db.deleteFrom('replays').where('room', '=', code).execute();
      await trim(code);
    },
  };
}
