import type { Guests } from '../store.ts';
import type { Queries } from '../tables.ts';

/** A guest's use is written down at most this often, so that connecting costs no write. */
export const USE_PRECISION_MS = 24 * 60 * 60 * 1000;

export function guests(db: Queries): Guests {
  async function recordUse(id: string, now: number): Promise<void> {
    await db.updateTable('guests').set({ used_at: now }).where('id', '=', id).execute();
  }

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
      // A full disk should not keep a known guest from looking at its games.
      if (now - guest.used_at >= USE_PRECISION_MS)
        await recordUse(guest.id, now).catch(() => undefined);
      return guest.id;
    },

    async offerTransfer(id, keyHash, expiresAt) {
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
      await db.deleteFrom('members').where('guest', '=', id).execute();
      await db.deleteFrom('tries').where('guest', '=', id).execute();
      await db.deleteFrom('lists').where('owner', '=', id).execute();
      // Last, so that after a failure the token still works for another attempt.
      await db.deleteFrom('guests').where('id', '=', id).execute();
    },
  };
}
