import type { Database } from 'better-sqlite3';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import type { Queries } from '../tables.ts';
import { explaining } from './failure.ts';

/** kysely on this connection, which stays the caller's to close. */
export function sqliteQueries(database: Database, folder: string): Queries {
  function prepare(sql: string): SqliteStatement {
    const statement = database.prepare(sql);
    return {
      reader: statement.reader,
      all: explaining(folder, (values) => statement.all(values)),
      run: explaining(folder, (values) => statement.run(values)),
      iterate: (values) => statement.iterate(values),
    };
  }
  return new Kysely({
    dialect: new SqliteDialect({ database: { prepare, close: () => undefined } }),
  });
}
