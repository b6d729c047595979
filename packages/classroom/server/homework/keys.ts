import { scrypt, timingSafeEqual } from 'node:crypto';
import { createKey } from '@tumbletile/server-kit';
import { KEY_GROUPS } from '../../rules/homework/index.ts';

/** A key is short enough for a child to type, so its hash is slow, and salted with the pupil's id. */
function hashKey(key: string, pupil: string): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(key, pupil, 32, { N: 1024 }, (error, hash) => (error ? reject(error) : resolve(hash))),
  );
}

export const startOf = (key: string): string => key.slice(0, key.indexOf('-'));

interface StoredKey {
  key_start: string;
  key_hash: string;
}

export async function newKey(pupil: string): Promise<{ key: string; stored: StoredKey }> {
  const key = createKey(KEY_GROUPS);
  const hash = await hashKey(key, pupil);
  return { key, stored: { key_start: startOf(key), key_hash: hash.toString('hex') } };
}

export async function isKeyOf(key: string, pupil: StoredKey & { id: string }): Promise<boolean> {
  return timingSafeEqual(await hashKey(key, pupil.id), Buffer.from(pupil.key_hash, 'hex'));
}
