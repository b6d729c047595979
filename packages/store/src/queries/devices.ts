import type { Driver } from '../driver.ts';
import type { Devices, Store } from '../store.ts';

export function devices({ db, scrub }: Driver, tryWrite: Store['tryWrite']): Devices {
  return {
    of: (guest) =>
      db
        .selectFrom('tokens')
        .select(['hash', 'label', 'seen_at as seenAt'])
        .where('guest', '=', guest)
        .orderBy('seen_at', 'desc')
        .orderBy('hash')
        .execute(),

    setLabel: (hash, label) =>
      tryWrite(
        db.updateTable('tokens').set({ label }).where('hash', '=', hash).where('label', 'is', null),
      ),

    async delete(hash) {
      await db.deleteFrom('tokens').where('hash', '=', hash).execute();
      await scrub();
    },
  };
}
