import { generateKeyPairSync } from 'node:crypto';
import type { Store } from '@tumbletile/store';
import { alertTables } from './tables.ts';

/** In base64url, as push services and browsers take them. */
export interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

function generate(): { public_key: string; private_key: string } {
  const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const { x = '', y = '', d = '' } = pair.privateKey.export({ format: 'jwk' });
  const point = [Buffer.of(4), Buffer.from(x, 'base64url'), Buffer.from(y, 'base64url')];
  return { public_key: Buffer.concat(point).toString('base64url'), private_key: d };
}

/** The server's keys, made if there are none. Of nodes that start together, all get the first's. */
export async function vapidKeys(store: Store): Promise<VapidKeys> {
  const db = store.queries(alertTables);
  const stored = db
    .selectFrom('push_keys')
    .select(['public_key as publicKey', 'private_key as privateKey']);
  const found = await stored.executeTakeFirst();
  if (found) return found;
  await db
    .insertInto('push_keys')
    .values({ id: 1, ...generate() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return stored.executeTakeFirstOrThrow();
}
