import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Expiry } from '../store.ts';
import type { Queries } from '../tables.ts';
import { USE_PRECISION_MS } from './guests.ts';

const SLICE = 100;

/** Deletes all that has expired but rooms, a slice at a time so that play goes on meanwhile. */
export async function sweepTables(db: Queries, expiry: Expiry): Promise<void> {
  await db.deleteFrom('transfers').where('expires_at', '<=', expiry.now).execute();
  await inSlices(() => sweepOld(db, 'replays', 'finished_at', expiry.replays));
  await inSlices(() => sweepOld(db, 'lists', 'used_at', expiry.lists));
  await inSlices(() => sweepGuests(db, expiry.guests - USE_PRECISION_MS));
}

/** Repeats a deletion, which says how many rows it took, until it takes none. */
export async function inSlices(deleteSome: () => Promise<number>): Promise<void> {
  while ((await deleteSome()) > 0) await nextTurn();
}

async function sweepOld(
  db: Queries,
  table: 'replays' | 'lists',
  time: 'finished_at' | 'used_at',
  before: number,
): Promise<number> {
  const old = db.selectFrom(table).select('id').where(time, '<', before).limit(SLICE);
  const deletion = db.deleteFrom(table).where('id', 'in', old).where(time, '<', before);
  return Number((await deletion.executeTakeFirstOrThrow()).numDeletedRows);
}

/** A guest stays for as long as it has an unfinished game or a word list. */
async function sweepGuests(db: Queries, before: number): Promise<number> {
  const idle = db
    .selectFrom('guests')
    .select('id')
    .where('used_at', '<', before)
    .where(({ and, not, exists, selectFrom }) =>
      and([
        not(exists(selectFrom('members').select('room').whereRef('guest', '=', 'guests.id'))),
        not(exists(selectFrom('lists').select('lists.id').whereRef('owner', '=', 'guests.id'))),
      ]),
    )
    .limit(SLICE);
  const gone = await db
    .deleteFrom('guests')
    .where('id', 'in', idle)
    .where('used_at', '<', before)
    .returning('id')
    .execute();
  const ids = gone.map((guest) => guest.id);
  if (ids.length > 0) await db.deleteFrom('tries').where('guest', 'in', ids).execute();
  return ids.length;
}
