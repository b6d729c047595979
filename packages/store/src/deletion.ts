import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import type { Driver } from './driver.ts';
import type { NamedTable } from './tables.ts';

const ROWS_PER_SLICE = 25;
export const ENTRIES_PER_SLICE = 4000;
/** As a room's `base`, it makes all of the room's entries old. */
export const PAST_EVERY_ENTRY = 2 ** 31 - 1;

/** Repeats a write until it changes under `least` rows, letting play go on in between. Counts them. */
async function inSlices(driver: Driver, write: RawBuilder<unknown>, least = 1): Promise<number> {
  const query = write.compile(driver.db);
  for (let total = 0; ; await nextTurn()) {
    const changed = await driver.writeUnsynced({ compile: () => query });
    total += changed;
    if (changed < least) return total;
  }
}

/**
 * Runs a `delete from …` or an `update … set …` on the rows that match, a slice at a time.
 * With `growing` it ends at the first slice that is not full, since there may always be one more row.
 */
export function changeRows(
  driver: Driver,
  { name, slice = ROWS_PER_SLICE }: NamedTable,
  change: RawBuilder<unknown>,
  where: RawBuilder<unknown>,
  growing = false,
): Promise<number> {
  const id = sql.raw(driver.rowId);
  const some = sql`select ${id} from ${sql.table(name)} where ${where} limit ${slice}`;
  return inSlices(driver, sql`${change} where ${id} in (${some})`, growing ? slice : 1);
}

export function deleteRows(
  driver: Driver,
  table: NamedTable,
  where: RawBuilder<unknown>,
  growing = false,
): Promise<number> {
  return changeRows(driver, table, sql`delete from ${sql.table(table.name)}`, where, growing);
}

/** Deletes a room's entries from before its `base`. */
export function deleteOldEntries(driver: Driver, code: string): Promise<number> {
  return inSlices(
    driver,
    sql`delete from entries where room = ${code} and seq < (
      select min(bound) from (
        select base as bound from rooms where code = ${code}
        union all select min(seq) + ${sql.lit(ENTRIES_PER_SLICE)} from entries where room = ${code}
      ) as bounds
    ) and exists (select 1 from rooms where code = ${code})`,
  );
}

export async function deleteGuests(
  driver: Driver,
  tables: NamedTable[],
  ids: string[],
  { signedIn } = { signedIn: false },
): Promise<void> {
  if (ids.length === 0) return;
  // Tokens go after the features' rows, so that a deletion that fails can be asked for again.
  for (const table of tables.toReversed()) {
    if (table.guest)
      await deleteRows(driver, table, sql`${sql.ref(table.guest)} in (${sql.join(ids)})`, signedIn);
  }
  await driver.db.deleteFrom('guests').where('id', 'in', ids).execute();
}
