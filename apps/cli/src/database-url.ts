import type { Refusal } from '@tumbletile/protocol';
import { failure } from '@tumbletile/terminal';

/** The refusal does not repeat the address, which may hold a password. */
export function checkDatabaseUrl(url: string | undefined): string | Refusal {
  if (url !== undefined && /^postgres(ql)?:\/\//.test(url)) return url;
  return failure('--database-url (or DATABASE_URL) needs an address that starts with postgres://.');
}
