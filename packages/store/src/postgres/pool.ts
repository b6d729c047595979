import type { Pool } from 'pg';
import { checkUrl } from './failure.ts';

const PATIENCE_MS = 3000;

/** A pool whose queries fail within seconds when the database is dead, and work once it is back. */
export async function createPool(url: string, size: number, setUp?: string): Promise<Pool> {
  checkUrl(url);
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  // Times and counts are far below 2 ** 53.
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'tumbletile',
    max: size,
    types,
    onConnect: setUp === undefined ? undefined : (client) => client.query(setUp),
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: PATIENCE_MS,
    statement_timeout: PATIENCE_MS,
    // For a server too far gone to apply the timeout above.
    query_timeout: PATIENCE_MS + 500,
  });
  // A dropped connection fails its query, if it has one. Unheard, it would also end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}
