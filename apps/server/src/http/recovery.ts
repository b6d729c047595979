import { isRefusal, readKey, RECOVERY_KEY_GROUPS, type Refusal } from '@tumbletile/protocol';
import { createKey, guestSchema, hashOf, route, signIn } from '@tumbletile/server-kit';
import type { Call, Quota, Route, Services } from '@tumbletile/server-kit';
import type { GuestName } from '@tumbletile/store';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import { givenNameSchema } from './cookie.ts';

const TRIES: Quota = {
  count: 40,
  minutes: 5,
  refuse: (wait) => refuse('rate-limited', 'server.too-many-keys', wait),
};
const NO_SUCH_KEY = refuse('not-found', 'server.no-key');

const keySchema = z.object({
  key: z.string().max(200).describe('Letter case, spaces and dashes do not matter.'),
});

export function recoveryRoutes(services: Services): Route[] {
  const { store, quotas } = services;

  async function ownerOf({ body, address }: Call<{ key: string }>): Promise<GuestName | Refusal> {
    const refusal = await quotas.check(TRIES, address);
    if (refusal) return refusal;
    const key = readKey(body.key, RECOVERY_KEY_GROUPS);
    const owner = key && (await store.guests.findByRecoveryKey(hashOf(key)));
    return owner || ((await quotas.take(TRIES, address)) ?? NO_SUCH_KEY);
  }

  return [
    route({
      method: 'POST',
      path: '/api/me/recovery-key',
      summary: 'Makes a key that restores the guest on any device, in place of its earlier key',
      who: 'unmanaged',
      body: givenNameSchema,
      answer: z.object({ key: z.string() }),
      async handle({ guest, body }) {
        const key = createKey(RECOVERY_KEY_GROUPS);
        if (body.name) await store.guests.setName(guest, body.name);
        await store.guests.setRecoveryKey(guest, hashOf(key));
        return { key };
      },
    }),
    route({
      method: 'POST',
      path: '/api/recoveries/owner',
      summary: 'Says whose a recovery key is, and changes nothing',
      who: 'public',
      body: keySchema,
      answer: z.object({ id: z.string(), name: z.string().nullable() }),
      handle: ownerOf,
    }),
    route({
      method: 'POST',
      path: '/api/recoveries',
      summary: 'Gives a further token for a recovery key’s guest. The key goes on working.',
      who: 'public',
      body: keySchema,
      answer: guestSchema,
      async handle(call) {
        const owner = await ownerOf(call);
        if (isRefusal(owner)) return owner;
        // It stores a token, as a new guest does.
        const refusal = await quotas.take('guests', call.address);
        return refusal ?? (await signIn(services, owner.id)) ?? NO_SUCH_KEY;
      },
    }),
  ];
}
