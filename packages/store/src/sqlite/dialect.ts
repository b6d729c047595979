import { DummyDriver, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { CompiledQuery, DatabaseConnection, Dialect, QueryResult } from 'kysely';
import type { Outcome } from './writer.ts';

/** Kysely's SQLite dialect, for single statements that may be answered later and out of order. */
export function dialectOf(execute: (query: CompiledQuery) => Promise<Outcome>): Dialect {
  const connection: DatabaseConnection = {
    async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
      const outcome = await execute(query);
      return typeof outcome === 'number'
        ? { rows: [], numAffectedRows: BigInt(outcome) }
        : { rows: outcome as Row[] };
    },
    streamQuery: unsupported,
  };
  const driver = Object.assign(new DummyDriver(), {
    acquireConnection: async () => connection,
    beginTransaction: unsupported,
  });
  return {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

function unsupported(): never {
  throw new Error('The store takes single statements, and no streams or transactions.');
}
