import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkSecrets } from './check-secrets.ts';

const STRONG = '9f2c41d7e0b35a68c1d4';

test.each([
  { adminToken: '', says: 'too weak' },
  { adminToken: 'hunter2', says: 'too weak' },
  { adminToken: 'x'.repeat(40), says: 'too weak' },
  { adminToken: 'passwordpassword', says: 'too weak' },
  { adminToken: 'abcdefghijklmnop', says: 'too weak' },
  { adminToken: '9876543210987654', says: 'too weak' },
  { adminToken: 'aabbccddeeffgghh', says: 'too weak' },
  { adminToken: 'abcd1234efgh5678', says: 'too weak' },
  { adminToken: 'a token with spaces in it', says: 'ASCII' },
  { adminToken: STRONG, passphrase: STRONG, says: 'differ' },
  { passphrase: '  ', says: '1 to 200' },
  { passphrase: 'é'.repeat(201), says: '1 to 200' },
])('refused: $says, case %#', ({ says, ...secrets }) => {
  expect(() => checkSecrets(secrets)).toThrow(says);
});

test('a random token and a short phrase will do', () => {
  expect(() => checkSecrets({ adminToken: STRONG, passphrase: 'Oma' })).not.toThrow();
});

test('none of 10,000 tokens like those of "openssl rand -hex 16" is refused', () => {
  const tokens = Array.from({ length: 10_000 }, (_, seed) =>
    createHash('sha256').update(String(seed)).digest('hex').slice(0, 32),
  );
  expect(() => tokens.forEach((adminToken) => checkSecrets({ adminToken }))).not.toThrow();
});
