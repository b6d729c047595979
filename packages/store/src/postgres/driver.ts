import { Kysely, PostgresDialect, sql, type PostgresPoolClient } from 'kysely';
import type { Pool, QueryConfig, QueryResult, QueryResultRow } from 'pg';
import type { Driver } from '../driver.ts';
import type { RoomWrite } from '../room-log.ts';
import { statementFor } from '../row-writes.ts';
import type { CoreRows } from '../tables.ts';
import { explain } from './failure.ts';
import { COMMIT_RESULT, COMMIT_STEPS, CREATE, SEQS, TOUCH } from './statements.ts';

export function postgresDriver(pool: Pool, url: string): Driver {
  const health = { failed: false };
  async function query<Row extends QueryResultRow>(config: QueryConfig): Promise<QueryResult<Row>> {
    try {
      return await pool.query<Row>({ ...config, values: config.values?.map(withoutNul) });
    } catch (error) {
      health.failed = true;
      throw explain(error, url);
    }
  }

  // Left to borrow connections itself, kysely would hand one that has timed out back to the pool.
  const client = {
    query: (text: string, values: unknown[]) => query({ text, values }),
    release: () => undefined,
  } as unknown as PostgresPoolClient;
  const end = (): Promise<void> => (pool.ending ? Promise.resolve() : pool.end());
  const db = new Kysely<CoreRows>({
    dialect: new PostgresDialect({ pool: { connect: () => Promise.resolve(client), end } }),
  });

  /** The features' writes become further steps of the one statement. */
  function commitQuery(writes: readonly RoomWrite[]): QueryConfig {
    const steps = writes
      .flatMap(({ code, rows = [] }) =>
        rows.map((row) =>
          statementFor(row, sql`exists (select from applied where code = ${code})`),
        ),
      )
      .map((step, index) => sql`, ${sql.ref(`feature_${index}`)} as (${step})`);
    const batch = JSON.stringify(writes.map((write) => ({ ...write, rows: undefined })));
    const { sql: text, parameters } = sql`with batch as (select ${batch}::json as list),
      ${sql.raw(COMMIT_STEPS)} ${sql.join(steps, sql``)} ${sql.raw(COMMIT_RESULT)}`.compile(db);
    // A named statement is parsed once on each connection.
    return { name: steps.length === 0 ? 'commit' : undefined, text, values: [...parameters] };
  }

  const write: Driver['writeUnsynced'] = async (statement) =>
    Number((await db.executeQuery(statement)).numAffectedRows);

  return {
    db,
    rowId: 'ctid',
    health,
    close: end,
    scrub: () => Promise.resolve(),
    writeUnsynced: write,

    async usage() {
      const text = 'select pg_database_size(current_database()) as bytes';
      const { rows } = await query<{ bytes: number }>({ text });
      return { database: 'postgres', bytes: Number(rows[0]?.bytes), backedUpAt: null };
    },

    async create(...values) {
      return (await query({ name: 'create', text: CREATE, values })).rows.length > 0;
    },

    async commit(writes) {
      const { rows } = await query<{ code: string }>(commitQuery(writes));
      const applied = new Set(rows.map((row) => row.code));
      return writes.map((write) => applied.has(write.code));
    },

    async seqs(...values) {
      const { rows } = await query<CoreRows['rooms']>({ name: 'seqs', text: SEQS, values });
      return new Map(rows.map((row) => [row.code, row.seq]));
    },

    async touch(...values) {
      await query({ name: 'touch', text: TOUCH, values }).catch(() => undefined);
    },
  };
}

/** PostgreSQL fails on this character, where a look-up should merely find nothing. */
function withoutNul(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;
}
