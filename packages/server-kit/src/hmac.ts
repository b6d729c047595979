import { hash } from 'node:crypto';
import type { Hmac } from '@tumbletile/engine';

const BLOCK = 64;
const INNER_PAD = 0x36;
const OUTER_PAD = 0x5c;

/** The hash of a block of padded key and then `text`. Both it and `text` hold a byte a character. */
function keyedHash(key: Buffer, pad: number, text: string): string {
  const bytes = Buffer.allocUnsafe(BLOCK + text.length);
  for (let index = 0; index < BLOCK; index++) bytes[index] = (key[index] ?? 0) ^ pad;
  bytes.write(text, BLOCK, 'binary');
  return hash('sha256', bytes, 'binary');
}

/**
 * RFC 2104, for a key of at most a block and a message in ASCII. Node's `createHmac` gives the same,
 * but setting one up and collecting it adds a twentieth to the cost of a throw.
 */
export const nativeHmac: Hmac = (key, message) => {
  const secret = Buffer.from(key, 'hex');
  const digest = keyedHash(secret, OUTER_PAD, keyedHash(secret, INNER_PAD, message));
  return Buffer.from(digest, 'binary').readUInt32BE();
};
