import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nativeHmac } from './hmac.ts';

test('is Node’s own HMAC-SHA256, for any secret and any nonces', () => {
  const secrets = fc.uint8Array({ minLength: 32, maxLength: 32 });
  const messages = fc.string({ unit: 'binary-ascii', maxLength: 3000, size: 'max' });
  fc.assert(
    fc.property(secrets, messages, (secret, message) => {
      expect(nativeHmac(Buffer.from(secret).toString('hex'), message)).toBe(
        createHmac('sha256', secret).update(message).digest().readUInt32BE(),
      );
    }),
  );
});
