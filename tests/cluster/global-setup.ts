import { startPostgres } from './stack/postgres.ts';

/** Gives the store's own tests a PostgreSQL, unless they were told of one. */
export async function setup(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.TEST_DATABASE_URL) return undefined;
  const postgres = await startPostgres();
  process.env.TEST_DATABASE_URL = postgres.url;
  return () => postgres.close();
}
