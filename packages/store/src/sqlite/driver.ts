import { statfs } from 'node:fs/promises';
import { Kysely, sql, SqliteDialect, type Compilable, type SqliteStatement } from 'kysely';
import type { Driver } from '../driver.ts';
import { statementFor } from '../row-writes.ts';
import type { CoreRows } from '../tables.ts';
import { prepareCommits } from './commit.ts';
import { diskFull, explain } from './failure.ts';
import { BUSY_TIMEOUT_MS, type HeldFolder } from './folder.ts';

const LEAST_FREE_BYTES = 256 * 1024;
const SCRUB_AGAIN_MS = 1000;

export function sqliteDriver({ database, close }: HeldFolder, folder: string): Driver {
  const health = { failed: false };
  function explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      health.failed = true;
      throw explain(error, folder);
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

  function withPragma<Result>(
    name: string,
    now: string,
    usual: string,
    work: () => Result,
  ): Result {
    database.pragma(`${name} = ${now}`);
    try {
      return work();
    } finally {
      database.pragma(`${name} = ${usual}`);
    }
  }

  function writeUnsynced(query: Compilable): Promise<number> {
    const { sql: text, parameters } = query.compile();
    const write = (): number => database.prepare(text).run(parameters).changes;
    return promised(() => withPragma('synchronous', 'NORMAL', 'FULL', write));
  }

  /** Deleted rows are zeroed in the database, but the WAL holds their earlier pages until emptied. */
  let retry: NodeJS.Timeout | undefined;
  async function scrub(): Promise<void> {
    clearTimeout(retry);
    // A backup that is reading keeps the WAL in use, and play must not wait for it.
    const emptyWal = (): unknown => database.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
    let busy: unknown = true;
    try {
      busy = await promised(() => withPragma('busy_timeout', '0', `${BUSY_TIMEOUT_MS}`, emptyWal));
    } finally {
      if (busy && database.open)
        retry = setTimeout(() => void scrub().catch(() => undefined), SCRUB_AGAIN_MS).unref();
    }
  }

  return {
    db,
    rowId: 'rowid',
    health,
    writeUnsynced,
    scrub,
    create: (...room) => promised(() => create(...room)),
    commit: (writes) => promised(() => commit(writes)),
    close: () => promised(close),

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
