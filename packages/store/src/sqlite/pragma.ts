import type { Database } from 'better-sqlite3';

/** Changes one of SQLite's settings for the length of `work`. */
export function withPragma<Result>(
  database: Database,
  name: string,
  value: number | string,
  work: () => Result,
): Result {
  const usual = Number(database.pragma(name, { simple: true }));
  database.pragma(`${name} = ${value}`);
  try {
    return work();
  } finally {
    database.pragma(`${name} = ${usual}`);
  }
}
