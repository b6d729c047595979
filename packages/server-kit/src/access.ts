import { isRefusal, TOKEN_HEADER, type Refusal } from '@tumbletile/protocol';
import type { Request } from 'express';
import { NO_GUEST, NOT_FOR_MANAGED, NOTHING_HERE } from './failures.ts';
import { refuse } from './messages/index.ts';
import type { Call, Route, Who } from './route.ts';
import { trySecret } from './secret-tries.ts';
import { hashOf } from './secrets.ts';
import type { Services } from './services.ts';

type Caller = Pick<Call, 'guest' | 'managed' | 'device'>;

const NO_ONE: Caller = { guest: null, managed: false, device: null };

export function tokenOf(request: Request): string | undefined {
  return (
    request.get(TOKEN_HEADER) || /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1]
  );
}

/** The guest whose token the request carries, if it is a valid one. */
async function callerOf({ store, clock }: Services, request: Request): Promise<Caller> {
  const token = tokenOf(request);
  if (!token) return NO_ONE;
  const device = hashOf(token);
  const found = await store.guests.identify(device, clock.now());
  return found ? { guest: found.id, managed: found.managed, device } : NO_ONE;
}

async function whyNotAdmin(services: Services, request: Request): Promise<Refusal | null> {
  const secret = services.operator.adminToken;
  if (!secret) return NOTHING_HERE;
  const given = tokenOf(request);
  if (!given) return refuse('unauthorized', 'server.not-admin');
  // A guest's token is no guess at the admin's, and uses up no tries.
  if ((await callerOf(services, request)).guest) return refuse('forbidden', 'server.not-admin');
  const address = services.addressOf(request);
  const right = await trySecret(services.quotas, 'adminToken', { address, given, secret });
  if (isRefusal(right)) return right;
  return right ? null : refuse('unauthorized', 'server.not-admin');
}

/** Who is calling, unless the route is not for them. */
export async function authorise(
  services: Services,
  who: Who,
  request: Request,
): Promise<Caller | Refusal> {
  if (who === 'public') return NO_ONE;
  if (who === 'operator') return (await whyNotAdmin(services, request)) ?? NO_ONE;
  const caller = await callerOf(services, request);
  if (who === 'anyone' || who === 'visitor') return caller;
  if (caller.guest === null) return NO_GUEST;
  if (who !== 'guest' && caller.managed) return NOT_FOR_MANAGED;
  return caller;
}

export const PASSPHRASE_NEEDED = refuse('passphrase-needed', 'server.passphrase-needed');

/** Whether the route is one that a private server keeps for those who have its passphrase. */
export function isGated({ who }: Route): boolean {
  return who === 'starter' || who === 'visitor';
}
