import { deleteGuest } from '../deletion.ts';
import type { Driver } from '../driver.ts';
import { isNewUse } from '../feature-tables.ts';
import type { Guests, Store } from '../store.ts';
import type { NamedTable } from '../tables.ts';

const OPEN_TRANSFERS = 10;

export function guests(driver: Driver, tables: NamedTable[], tryWrite: Store['tryWrite']): Guests {
  const { db } = driver;
  const recordUse = (id: string, now: number): Promise<void> =>
    tryWrite(db.updateTable('guests').set({ used_at: now }).where('id', '=', id));

  return {
    async create(id, tokenHash, now) {
      await db.insertInto('guests').values({ id, used_at: now }).execute();
      await db.insertInto('tokens').values({ hash: tokenHash, guest: id }).execute();
    },

    async find(tokenHash, now) {
      const guest = await db
        .selectFrom('tokens')
        .innerJoin('guests', 'guests.id', 'tokens.guest')
        .select(['id', 'used_at'])
        .where('hash', '=', tokenHash)
        .executeTakeFirst();
      if (!guest) return null;
      if (isNewUse(guest.used_at, now)) await recordUse(guest.id, now);
      return guest.id;
    },

    async offerTransfer(id, keyHash, expiresAt) {
      const own = db.selectFrom('transfers').select('hash').where('guest', '=', id);
      const latest = own.orderBy('expires_at', 'desc').limit(OPEN_TRANSFERS - 1);
      await tryWrite(
        db.deleteFrom('transfers').where('guest', '=', id).where('hash', 'not in', latest),
      );
      await db
        .insertInto('transfers')
        .values({ hash: keyHash, guest: id, expires_at: expiresAt })
        .execute();
    },

    async claimTransfer(keyHash, tokenHash, now) {
      const transfer = await db
        .deleteFrom('transfers')
        .where('hash', '=', keyHash)
        .where('expires_at', '>', now)
        .returning('guest')
        .executeTakeFirst();
      if (!transfer) return null;
      await db.insertInto('tokens').values({ hash: tokenHash, guest: transfer.guest }).execute();
      await recordUse(transfer.guest, now);
      return transfer.guest;
    },

    async delete(id) {
      await deleteGuest(driver, tables, id);
      await driver.scrub();
    },
  };
}
