import type { Pool } from 'pg';
import { connectionString } from './ssl-mode.ts';

const TIMEOUT_MS = 3000;

/** A pool whose queries fail within seconds when the database is dead, and work once it is back. */
export async function createPool(url: string, size: number, setUp = ''): Promise<Pool> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  // Times and counts are far below 2 ** 53.
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({
    connectionString: await connectionString(url),
    application_name: 'tumbletile',
    max: size,
    types,
    // PgBouncer refuses the timeout as a start-up parameter.
    onConnect: (client) => client.query(`set statement_timeout = ${TIMEOUT_MS}; ${setUp}`),
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: TIMEOUT_MS,
    // For a server that is frozen, and so applies no timeout of its own.
    query_timeout: TIMEOUT_MS + 500,
  });
  // A dropped connection fails its query, if it has one. With no listener, it would also end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}
