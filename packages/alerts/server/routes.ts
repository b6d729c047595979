import { ECDH } from 'node:crypto';
import { bestLanguage } from '@tumbletile/messages';
import { isLoopback } from '@tumbletile/protocol';
import { route, type Quota, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import { isAllowedEndpoint } from './endpoints.ts';
import { subscriptionsIn } from './subscriptions.ts';
import { vapidKeys } from './vapid-keys.ts';

const SUBSCRIBING: Quota = { count: 400, minutes: 5, perDay: 5000 };
const AUTH_BYTES = 16;
const POINT_BYTES = 65;

const bytes = z.string().max(200);
const subscriptionSchema = z.object({
  endpoint: z.string().max(2000),
  keys: z.object({ p256dh: bytes, auth: bytes }),
  language: z.string().max(35).optional().describe('Of the alerts. Otherwise Accept-Language’s.'),
});

function isPublicKey(key: Buffer): boolean {
  try {
    return key.length === POINT_BYTES && ECDH.convertKey(key, 'prime256v1').length > 0;
  } catch {
    return false;
  }
}

/** Apple's service refuses a sender on localhost. */
function senderAt(publicUrl: string): string {
  const host = URL.canParse(publicUrl) ? new URL(publicUrl).hostname : 'localhost';
  return `https://${isLoopback(host) ? 'tumbletile.invalid' : host.slice(0, 253)}`;
}

export function alertRoutes(services: Services, pushOrigins: readonly string[]): Route[] {
  const { store, clock, quotas, publicUrl } = services;
  const subscriptions = subscriptionsIn(store);
  return [
    route({
      method: 'GET',
      path: '/api/push',
      summary: 'The key that a browser subscribes to turn alerts with',
      who: 'public',
      answer: z.object({ publicKey: z.string() }),
      handle: async () => ({ publicKey: (await vapidKeys(store)).publicKey }),
    }),
    route({
      method: 'POST',
      path: '/api/me/push',
      summary: 'Turns on turn alerts, with a browser’s subscription',
      description:
        'The endpoint must be HTTPS, at a known push service or one in `--push-origins`.',
      who: 'unmanaged',
      body: subscriptionSchema,
      async handle({ guest, device, address, body, request }) {
        if (!isAllowedEndpoint(body.endpoint, pushOrigins))
          return refuse('bad-request', 'alerts.unknown-service');
        const p256dh = Buffer.from(body.keys.p256dh, 'base64url');
        const auth = Buffer.from(body.keys.auth, 'base64url');
        if (!isPublicKey(p256dh) || auth.length !== AUTH_BYTES)
          return refuse('bad-request', 'alerts.bad-keys');
        const refusal = await quotas.take(SUBSCRIBING, address);
        if (refusal) return refusal;
        await subscriptions.save({
          endpoint: new URL(body.endpoint).href,
          guest,
          device,
          p256dh: p256dh.toString('base64url'),
          auth: auth.toString('base64url'),
          language: bestLanguage(body.language ? [body.language] : request.acceptsLanguages()),
          sender: senderAt(publicUrl(request)),
          made_at: clock.now(),
        });
      },
    }),
    route({
      method: 'DELETE',
      path: '/api/me/push',
      summary: 'Turns off this device’s turn alerts',
      who: 'unmanaged',
      handle: ({ device }) => subscriptions.deleteDevice(device),
    }),
  ];
}
