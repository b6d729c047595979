import { timingSafeEqual } from 'node:crypto';
import type { Refusal } from '@tumbletile/protocol';
import { refuse } from './messages/index.ts';
import type { Quota } from './limits.ts';
import type { Quotas } from './quotas.ts';
import { hashOf } from './secrets.ts';

const tooMany: Quota['refuse'] = (wait) =>
  refuse('rate-limited', 'server.too-many', { what: 'wrongSecrets', ...wait });

/** Counted apart, so that guessing at the one does not lock anyone out of the other. */
const WRONG_TRIES = {
  passphrase: { count: 30, minutes: 5, perDay: 300, refuse: tooMany },
  adminToken: { count: 30, minutes: 5, refuse: tooMany },
} satisfies Record<string, Quota>;

/** Whether it is right. An address with no tries left is refused even then, or it could guess on. */
export async function trySecret(
  quotas: Quotas,
  kind: keyof typeof WRONG_TRIES,
  { address, given, secret }: Record<'address' | 'given' | 'secret', string>,
): Promise<boolean | Refusal> {
  if (timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(secret))))
    return (await quotas.check(WRONG_TRIES[kind], address)) ?? true;
  return (await quotas.take(WRONG_TRIES[kind], address)) ?? false;
}
