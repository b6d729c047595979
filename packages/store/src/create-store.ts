import type { Kysely } from 'kysely';
import type { Driver } from './driver.ts';
import type { FeatureTables } from './feature-tables.ts';
import { guests } from './queries/guests.ts';
import { openTables } from './queries/open-tables.ts';
import { replays } from './queries/replays.ts';
import { rooms } from './queries/rooms.ts';
import { survey } from './queries/survey.ts';
import { statementFor } from './row-writes.ts';
import type { Store } from './store.ts';
import { sweep } from './sweep.ts';
import { allTables } from './tables.ts';
import { chat } from './queries/chat.ts';
import { devices } from './queries/devices.ts';

/** Far more than a move needs: a disk with room for only a page or two is still full. */
const WRITE_CHECK_BYTES = 256 * 1024;

export function createStore(driver: Driver, features: readonly FeatureTables[]): Store {
  const { db, health, scrub, close } = driver;
  const tables = allTables(features);
  const tryWrite: Store['tryWrite'] = async (query) => {
    await driver.writeUnsynced(query).catch(() => undefined);
  };
  const sweepClock: Store['sweepClock'] = {
    get: () => db.selectFrom('sweep_clock').selectAll().executeTakeFirstOrThrow(),
    set: (clock) => tryWrite(db.updateTable('sweep_clock').set(clock)),
  };

  return {
    guests: guests(driver, tables, tryWrite),
    devices: devices(driver, tryWrite),
    rooms: rooms(driver),
    chat: chat(db, tryWrite),
    replays: replays(db),
    openTables: openTables(db),
    survey: survey(driver),
    sweepClock,
    queries: <Rows>() => db as unknown as Kysely<Rows>,
    tryWrite,
    scrub,
    close,

    async writeIf(write, condition) {
      const { numAffectedRows = 0n } = await statementFor(write, condition).execute(db);
      return numAffectedRows > 0n;
    },

    async ping() {
      await driver.checkSpace?.();
      if (!health.failed) return void (await sweepClock.get());
      const padding = ' '.repeat(WRITE_CHECK_BYTES);
      await db.insertInto('write_check').values({ padding }).execute();
      await db.deleteFrom('write_check').execute();
      health.failed = false;
    },

    async sweep(now) {
      await driver.removeOldCopies?.(now);
      const { swept } = await sweepClock.get();
      if ((await sweep(driver, tables, now, swept)) > 0) await driver.emptyWal?.();
      await sweepClock.set({ swept: now });
    },
  };
}
