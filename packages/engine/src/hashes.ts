// Plain JavaScript, because a browser has no crypto.subtle on a plain-HTTP home network.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Hmac } from './random.ts';

export const portableHmac: Hmac = (key, message) => {
  const digest = hmac(sha256, hexToBytes(key), utf8ToBytes(message));
  return new DataView(digest.buffer, digest.byteOffset).getUint32(0);
};

/** SHA-256 of the secret's bytes, followed by those of a chosen deal if there is one. */
export function commitmentTo(secret: string, deal = ''): string {
  return bytesToHex(sha256(concatBytes(hexToBytes(secret), utf8ToBytes(deal))));
}
