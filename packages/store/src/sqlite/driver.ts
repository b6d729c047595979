import { statfs } from 'node:fs/promises';
import { Kysely, sql, type Compilable, type CompiledQuery } from 'kysely';
import type { Driver } from '../driver.ts';
import type { RowWrite } from '../room-log.ts';
import { statementFor } from '../row-writes.ts';
import type { CoreRows } from '../tables.ts';
import { lastBackup } from './backup.ts';
import { creationOf, sequenceOf } from './commit.ts';
import { dialectOf } from './dialect.ts';
import { diskFull, explain } from './failure.ts';
import { PRAGMAS, type LockedFolder } from './folder.ts';
import { removeOldCopies } from './safety-copies.ts';
import { Scrubber } from './scrubber.ts';
import { Writer, type Outcome, type Sequence } from './writer.ts';

const LEAST_FREE_BYTES = 256 * 1024;

/** Reads on the event loop, where they wait for no write and see only what has been committed. */
export function sqliteDriver({ database, close }: LockedFolder, folder: string): Driver {
  database.pragma('query_only = ON');
  const writer = new Writer(database.name, PRAGMAS);
  const scrubber = new Scrubber(database, writer);
  const health = { failed: false };

  function fail(error: unknown): never {
    health.failed = true;
    throw explain(error, folder);
  }
  const read = <Result>(work: () => Result): Promise<Result> =>
    new Promise<Result>((resolve) => resolve(work())).catch(fail);
  const write = (sequences: Sequence[], synced = true): Promise<Outcome[]> =>
    writer.write({ sequences, synced }).catch(fail);

  async function writeOne({ sql, parameters }: CompiledQuery, synced: boolean): Promise<Outcome> {
    const [outcome = 0] = await write([[[sql, parameters]]], synced);
    return outcome;
  }
  const writeUnsynced = async (query: Compilable): Promise<number> =>
    Number(await writeOne(query.compile(), false));

  async function execute(query: CompiledQuery): Promise<Outcome> {
    const rows = await read(() => {
      const statement = database.prepare(query.sql);
      return statement.readonly ? statement.all(query.parameters) : null;
    });
    return rows ?? writeOne(query, true);
  }

  const db = new Kysely<CoreRows>({ dialect: dialectOf(execute) });
  const compile = (row: RowWrite): CompiledQuery => statementFor(row).compile(db);
  const findSeq = database
    .prepare<[string], number>('select seq from rooms where code = ? and seq > 0')
    .pluck();

  return {
    db,
    rowId: 'rowid',
    health,
    writeUnsynced,
    scrub: () => scrubber.scrub().catch(fail),
    emptyWal: () => scrubber.emptyWal().catch(fail),
    create: async (...room) => (await write([creationOf(...room)]))[0] === 1,

    async commit(writes) {
      const outcomes = await write(writes.map((one) => sequenceOf(one, compile)));
      return outcomes.map((changed) => changed === 1);
    },

    removeOldCopies: (now) => removeOldCopies(folder, now),

    async usage() {
      const setting = (name: string): number => Number(database.pragma(name, { simple: true }));
      const bytes = await read(() => setting('page_count') * setting('page_size'));
      return { database: 'sqlite', bytes, backedUpAt: await lastBackup(folder) };
    },

    async close() {
      await writer.close();
      close();
      await scrubber.close();
    },

    seqs: (codes) =>
      read(() => {
        const found = new Map<string, number>();
        for (const code of codes) {
          const seq = findSeq.get(code);
          if (seq !== undefined) found.set(code, seq);
        }
        return found;
      }),

    async touch(codes, now) {
      const listed = sql<string>`(select value from json_each(${JSON.stringify(codes)}))`;
      const update = db.updateTable('rooms').set({ used_at: now }).where('code', 'in', listed);
      await writeUnsynced(update).catch(() => undefined);
    },

    async checkSpace() {
      const { blocks, bavail, bsize } = await statfs(folder);
      // Some file systems report no size at all.
      if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw diskFull(folder);
    },
  };
}
