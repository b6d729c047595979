import { TOKEN_HEADER, type Refusal } from '@tumbletile/protocol';
import type { Request } from 'express';
import { NO_GUEST, NOTHING_HERE } from './failures.ts';
import { refuse } from './messages/index.ts';
import type { Call, Who } from './route.ts';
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

/** Who is calling, unless the route is not for them. */
export async function authorise(
  services: Services,
  who: Who,
  request: Request,
): Promise<Caller | Refusal> {
  if (who === 'public') return NO_ONE;
  if (who === 'admin') return NOTHING_HERE;
  const caller = await callerOf(services, request);
  if (who === 'anyone' || who === 'visitor') return caller;
  if (caller.guest === null) return NO_GUEST;
  if (who !== 'guest' && caller.managed) return refuse('forbidden', 'server.managed-guest');
  return caller;
}
