import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import {
  changeRows,
  deleteGuests,
  deleteOldEntries,
  deleteRows,
  PAST_EVERY_ENTRY,
} from './deletion.ts';
import type { Driver } from './driver.ts';
import { DAY } from './feature-tables.ts';
import { GUEST_DAYS, LEISURELY_ROOM_DAYS, ROOM_DAYS, type NamedTable } from './tables.ts';

const ROOMS_PER_PAGE = 1000;

/**
 * Deletes what has expired, and counts it. The sweep at `swept` left nothing older than its own
 * limit, so a row that is older was dated since by a clock that was behind. That row is dated anew.
 */
export async function sweep(
  driver: Driver,
  tables: NamedTable[],
  now: number,
  swept: number | null,
): Promise<number> {
  const cutoffs = (days: number): Cutoffs => ({
    now,
    expired: now - days * DAY,
    misdated: swept === null ? Number.MIN_SAFE_INTEGER : Math.min(swept, now) - days * DAY,
  });
  let deleted = await sweepRooms(driver, cutoffs(ROOM_DAYS), cutoffs(LEISURELY_ROOM_DAYS));
  for (const table of tables) {
    if (!table.expires) continue;
    const { column, days } = table.expires;
    await redate(driver, table, column, cutoffs(days));
    deleted += await deleteRows(driver, table, sql`${sql.ref(column)} < ${cutoffs(days).expired}`);
  }
  return deleted + (await sweepGuests(driver, tables, cutoffs(GUEST_DAYS)));
}

interface Cutoffs {
  now: number;
  expired: number;
  misdated: number;
}

async function redate(
  driver: Driver,
  table: NamedTable,
  column: string,
  cutoffs: Cutoffs,
): Promise<void> {
  const change = sql`update ${sql.table(table.name)} set ${sql.ref(column)} = ${cutoffs.now}`;
  await changeRows(driver, table, change, sql`${sql.ref(column)} < ${cutoffs.misdated}`);
}

/** Walks the rooms in the order of their codes: an index on `used_at` would slow every move. */
async function sweepRooms(driver: Driver, usual: Cutoffs, longer: Cutoffs): Promise<number> {
  const { db } = driver;
  const page = db.selectFrom('rooms').selectAll().orderBy('code').limit(ROOMS_PER_PAGE);
  let deleted = 0;
  for (let after: string | undefined = ''; after !== undefined; await nextTurn()) {
    const rooms: { code: string; used_at: number; leisurely: number }[] = await page
      .where('code', '>', after)
      .execute();
    for (const { code, used_at, leisurely } of rooms) {
      const { now, expired, misdated } = leisurely ? longer : usual;
      if (used_at < misdated) await driver.touch([code], now);
      else if (used_at < expired) deleted += await deleteRoom(driver, code, expired);
      if (used_at < expired) await nextTurn();
    }
    after = rooms.at(-1)?.code;
  }
  return deleted;
}

/** The room is closed first, so that no one wakes it with half of its entries gone. */
async function deleteRoom(driver: Driver, code: string, expired: number): Promise<number> {
  const { db } = driver;
  const closing = db.updateTable('rooms').set({ seq: 0, base: PAST_EVERY_ENTRY });
  await driver.writeUnsynced(closing.where('code', '=', code).where('used_at', '<', expired));
  await deleteOldEntries(driver, code);
  return driver.writeUnsynced(db.deleteFrom('rooms').where('code', '=', code).where('seq', '=', 0));
}

async function sweepGuests(
  driver: Driver,
  tables: NamedTable[],
  cutoffs: Cutoffs,
): Promise<number> {
  const { db } = driver;
  await redate(driver, { name: 'guests' }, 'used_at', cutoffs);
  const reasonsToKeep = tables.flatMap(({ name, guest, keepsGuest }) =>
    guest && keepsGuest
      ? sql`exists (select 1 from ${sql.table(name)} where ${sql.ref(guest)} = guests.id)`
      : [],
  );
  const oldest = db
    .selectFrom('guests')
    .select(['id', sql<boolean | number>`${sql.join(reasonsToKeep, sql` or `)}`.as('kept')])
    .where('used_at', '<', cutoffs.expired)
    .limit(1);
  for (let deleted = 0; ; await nextTurn()) {
    const guest = await oldest.executeTakeFirst();
    if (!guest) return deleted;
    if (guest.kept) {
      const lookAgainTomorrow = db.updateTable('guests').set({ used_at: cutoffs.expired + DAY });
      await driver.writeUnsynced(lookAgainTomorrow.where('id', '=', guest.id));
    } else {
      await deleteGuests(driver, tables, [guest.id]);
      deleted++;
    }
  }
}
