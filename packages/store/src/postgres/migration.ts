import type { Client } from 'pg';
import type { FeatureTables } from '../feature-tables.ts';
import {
  FEATURE_FORMATS,
  featureMigrations,
  FORMAT,
  migrationsAfter,
  type FeatureFormat,
} from '../migrations.ts';
import { explain } from './failure.ts';
import { connectionString } from './ssl-mode.ts';

/** Any number will do, so long as every node takes the same. */
const MIGRATION_LOCK = 0x74756d62;

/**
 * Brings the database to the present format and then does `work`, as one transaction with no limit
 * on its length. Nodes that start together take turns.
 */
export async function migrate(
  url: string,
  features: readonly FeatureTables[],
  work?: (client: Client) => Promise<void>,
): Promise<void> {
  const { default: pg } = await import('pg');
  let client: Client | undefined;
  try {
    client = new pg.Client({
      connectionString: await connectionString(url),
      connectionTimeoutMillis: 5000,
    });
    client.on('error', () => undefined);
    await client.connect();
    // A node that freezes in here must not keep the others from starting.
    await client.query("set idle_in_transaction_session_timeout = '10s'");
    await client.query(`begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await client.query('create table if not exists migrations (format integer primary key)');
    const { rows } = await client.query<{ format: number | null }>(
      'select max(format) as format from migrations',
    );
    for (const migration of migrationsAfter(rows[0]?.format ?? 0, 'postgres')) {
      await client.query(migration);
    }
    await client.query('insert into migrations values ($1) on conflict do nothing', [FORMAT]);
    const formats = await client.query<FeatureFormat>(FEATURE_FORMATS);
    for (const script of featureMigrations(features, formats.rows)) await client.query(script);
    await work?.(client);
    await client.query('commit');
  } catch (error) {
    throw explain(error, url);
  } finally {
    await client?.end();
  }
}
