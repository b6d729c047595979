import { statfs } from 'node:fs/promises';
import { Kysely, sql, SqliteDialect, type Compilable, type SqliteStatement } from 'kysely';
import type { Driver } from '../driver.ts';
import { statementFor } from '../row-writes.ts';
import type { CoreRows } from '../tables.ts';
import { lastBackup } from './backup.ts';
import { prepareCommits } from './commit.ts';
import { diskFull, explain } from './failure.ts';
import type { LockedFolder } from './folder.ts';
import { withPragma } from './pragma.ts';
import { removeOldCopies } from './safety-copies.ts';
import { Scrubber } from './scrubber.ts';

/** Play waits while the WAL is copied to the database, so a long job does that in small steps. */
const SLICE_WAL_PAGES = 200;
const LEAST_FREE_BYTES = 256 * 1024;

export function sqliteDriver({ database, close }: LockedFolder, folder: string): Driver {
  const health = { failed: false };
  function fail(error: unknown): never {
    health.failed = true;
    throw explain(error, folder);
  }
  function explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      return fail(error);
    }
  }
  const promised = <Result>(work: () => Result): Promise<Result> =>
    new Promise((resolve) => resolve(explained(work)));

  function prepare(text: string): SqliteStatement {
    const statement = database.prepare(text);
    return {
      reader: statement.reader,
      all: (values) => explained(() => statement.all(values)),
      run: (values) => explained(() => statement.run(values)),
      iterate: (values) => statement.iterate(values),
    };
  }
  const db = new Kysely<CoreRows>({
    dialect: new SqliteDialect({ database: { prepare, close: () => undefined } }),
  });
  const { create, commit, seqOf } = prepareCommits(database, (write) =>
    statementFor(write).compile(db),
  );

  const scrubber = new Scrubber(database);

  function writeUnsynced(query: Compilable): Promise<number> {
    const { sql: text, parameters } = query.compile();
    const write = (): number => database.prepare(text).run(parameters).changes;
    return promised(() => withPragma(database, 'synchronous', 'NORMAL', write));
  }

  return {
    db,
    rowId: 'rowid',
    health,
    writeUnsynced,
    writeSlice: async (query) =>
      withPragma(database, 'wal_autocheckpoint', SLICE_WAL_PAGES, () => writeUnsynced(query)),
    scrub: () => scrubber.scrub().catch(fail),
    emptyWal: () => explained(() => scrubber.emptyWal()),
    create: (...room) => promised(() => create(...room)),
    commit: (writes) => promised(() => commit(writes)),

    removeOldCopies: (now) => removeOldCopies(folder, now),

    async usage() {
      const setting = (name: string): number => Number(database.pragma(name, { simple: true }));
      const bytes = explained(() => setting('page_count') * setting('page_size'));
      return { database: 'sqlite', bytes, backedUpAt: await lastBackup(folder) };
    },

    async close() {
      close();
      await scrubber.close();
    },

    seqs: (codes) =>
      promised(() => {
        const found = new Map<string, number>();
        for (const code of codes) {
          const seq = seqOf(code);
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
