import { deleteGuests } from '../deletion.ts';
import type { Driver } from '../driver.ts';
import { isNewUse } from '../feature-tables.ts';
import type { Guests, Store } from '../store.ts';
import type { NamedTable } from '../tables.ts';

const OPEN_TRANSFERS = 10;
const TOKENS_KEPT = 100;

export function guests(driver: Driver, tables: NamedTable[], tryWrite: Store['tryWrite']): Guests {
  const { db } = driver;
  const recordUse = (id: string, now: number): Promise<void> =>
    tryWrite(db.updateTable('guests').set({ used_at: now }).where('id', '=', id));

  const identify: Guests['identify'] = async (device, now) => {
    const found = await db
      .selectFrom('tokens')
      .innerJoin('guests', 'guests.id', 'tokens.guest')
      .select(['id', 'name', 'managed', 'recovery_hash', 'used_at', 'seen_at'])
      .where('hash', '=', device)
      .executeTakeFirst();
    if (!found) return null;
    const { id, name, managed, recovery_hash } = found;
    if (isNewUse(found.used_at, now)) await recordUse(id, now);
    if (isNewUse(found.seen_at, now))
      await tryWrite(db.updateTable('tokens').set({ seen_at: now }).where('hash', '=', device));
    return { id, name, managed: managed === 1, hasRecoveryKey: recovery_hash !== null, device };
  };

  const addToken: Guests['addToken'] = async (id, hash, now) => {
    if (!(await db.selectFrom('guests').select('id').where('id', '=', id).executeTakeFirst()))
      return false;
    const own = db.selectFrom('tokens').select('hash').where('guest', '=', id);
    const latest = own.orderBy('seen_at', 'desc').limit(TOKENS_KEPT - 1);
    await tryWrite(db.deleteFrom('tokens').where('guest', '=', id).where('hash', 'not in', latest));
    await db.insertInto('tokens').values({ hash, guest: id, seen_at: now }).execute();
    await recordUse(id, now);
    return true;
  };

  return {
    identify,
    addToken,
    find: async (tokenHash, now) => (await identify(tokenHash, now))?.id ?? null,

    async create(id, hash, now) {
      await db.insertInto('guests').values({ id, used_at: now, managed: 0 }).execute();
      await db.insertInto('tokens').values({ hash, guest: id, seen_at: now }).execute();
    },

    async createManaged(id, now) {
      await db.insertInto('guests').values({ id, used_at: now, managed: 1 }).execute();
    },

    async revokeTokens(id) {
      await db.deleteFrom('tokens').where('guest', '=', id).execute();
    },

    // Each visit gives the name, so it is written only if it has changed.
    setName: (id, name) =>
      tryWrite(
        db
          .updateTable('guests')
          .set({ name })
          .where('id', '=', id)
          .where((is) => is.or([is('name', 'is', null), is('name', '!=', name)])),
      ),

    async setRecoveryKey(id, keyHash) {
      await db.updateTable('guests').set({ recovery_hash: keyHash }).where('id', '=', id).execute();
    },

    async findByRecoveryKey(keyHash) {
      const owner = db.selectFrom('guests').select(['id', 'name']);
      return (await owner.where('recovery_hash', '=', keyHash).executeTakeFirst()) ?? null;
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
      return transfer && (await addToken(transfer.guest, tokenHash, now)) ? transfer.guest : null;
    },

    async delete(...ids) {
      await deleteGuests(driver, tables, ids, { signedIn: true });
      // Until their tokens had gone, their devices could store more.
      await deleteGuests(driver, tables, ids);
      await driver.scrub();
    },
  };
}
