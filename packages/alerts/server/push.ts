import { request, type Agent } from 'node:https';
import { hashOf } from '@tumbletile/server-kit';
import type { Alert } from '../alert.ts';
import type { Subscription } from './tables.ts';
import type { VapidKeys } from './vapid-keys.ts';

const TIMEOUT_MS = 10_000;
/** How long a push service keeps an alert for a device that is switched off. */
const KEPT_SECONDS = 7 * 24 * 60 * 60;

/** Encrypts an alert and hands it to the push service. Gives the status, and follows no redirect. */
export async function push(
  { endpoint, p256dh, auth, sender }: Subscription,
  alert: Alert,
  keys: VapidKeys,
  agent: Agent,
): Promise<number> {
  const { default: webPush } = await import('web-push');
  const { headers, body } = webPush.generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(alert),
    {
      vapidDetails: { subject: sender, ...keys },
      TTL: KEPT_SECONDS,
      // It replaces an alert that is still on its way. The service must not learn the room's code.
      topic: hashOf(auth + alert.path).slice(0, 32),
    },
  );
  // The library's own sending waits for a whole answer, of any length and at any pace.
  return new Promise((resolve, reject) => {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    request(endpoint, { method: 'POST', headers, agent, signal }, (response) => {
      resolve(response.statusCode ?? 0);
      response.on('error', reject).resume();
    })
      .on('error', reject)
      .end(body);
  });
}
