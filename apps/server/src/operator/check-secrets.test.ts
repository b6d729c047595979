import { expect, test } from 'vitest';
import { checkSecrets } from './check-secrets.ts';

const STRONG = '9f2c41d7e0b35a68c1d4';

test.each([
  { adminToken: '', says: 'too weak' },
  { adminToken: 'hunter2', says: 'too weak' },
  { adminToken: 'x'.repeat(40), says: 'too weak' },
  { adminToken: 'passwordpassword', says: 'too weak' },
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
