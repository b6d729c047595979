import { createHmac, hash, randomBytes, randomInt } from 'node:crypto';
import { fairRandom, type Context, type Hmac } from '@tumbletile/engine';
import { drawKey } from '@tumbletile/protocol';

const hmac: Hmac = (key, message) =>
  createHmac('sha256', Buffer.from(key, 'hex')).update(message).digest().readUInt32BE();

export const matchRandom: Context['random'] = (seed, counter) => fairRandom(hmac, seed, counter);

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

/** A credential, and the hash that is all the store keeps of it. */
export function createCredential(): { value: string; hash: string } {
  const value = randomBytes(24).toString('base64url');
  return { value, hash: hashOf(value) };
}

/** A secret of this many groups for a person to type, which `readKey` reads back. */
export function createKey(groups: number): string {
  return drawKey(groups, (bound) => randomInt(bound));
}

/** A credential is too long to guess, so a plain hash protects it as well as a slow one would. */
export function hashOf(credential: string): string {
  return hash('sha256', credential);
}
