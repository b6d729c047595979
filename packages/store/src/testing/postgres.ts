import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import type { FeatureTables } from '../feature-tables.ts';
import { openPostgres } from '../postgres/open.ts';
import type { Store } from '../store.ts';

/** `npm run test:cluster` starts a PostgreSQL and sets this. */
export const SERVER_URL = process.env.TEST_DATABASE_URL ?? '';

export async function execute(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function createSchema(): Promise<{ url: string; drop(): Promise<void> }> {
  const schema = `test_${randomBytes(8).toString('hex')}`;
  await execute(SERVER_URL, `create schema ${schema}`);
  const url = new URL(SERVER_URL);
  url.searchParams.set('options', `-csearch_path=${schema}`);
  return { url: url.href, drop: () => execute(SERVER_URL, `drop schema ${schema} cascade`) };
}

/** The URL of an empty schema that lasts as long as the test. */
export async function scratchDatabase(): Promise<string> {
  const { url, drop } = await createSchema();
  onTestFinished(drop);
  return url;
}

export async function connectForTest(url?: string, features: FeatureTables[] = []): Promise<Store> {
  const store = await openPostgres(url ?? (await scratchDatabase()), features);
  onTestFinished(() => store.close());
  return store;
}
