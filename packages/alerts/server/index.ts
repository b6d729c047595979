import { setTimeout as pause } from 'node:timers/promises';
import type { ServerFeature } from '@tumbletile/server-kit';
import { Alerter, type AlertSettings } from './alerter.ts';
import { alertRoutes } from './routes.ts';
import { alertTables } from './tables.ts';
import { vapidKeys } from './vapid-keys.ts';

export type { AlertSettings };

/** How long a server that is stopping waits for its last alerts. */
const CLOSING_MS = 1000;

export interface AlertsServer extends ServerFeature {
  /** Resolves once the alerts under way have been sent, or have failed. */
  settled(): Promise<void>;
}

export function alertsServer(settings: AlertSettings): AlertsServer {
  const { pushOrigins = [] } = settings;
  let alerter: Alerter | undefined;
  let makingKeys: Promise<unknown> | undefined;
  const settled = async (): Promise<void> =>
    void (await Promise.all([makingKeys, alerter?.settled()]));
  return {
    tables: alertTables,
    notes: pushOrigins
      .filter((origin) => !origin.startsWith('https:'))
      .map((origin) => `No turn alert will go to ${origin}: they are sent only over HTTPS.`),
    start(services) {
      alerter = new Alerter(services, settings);
      // If the store cannot take them now, they are made when they are first asked for.
      makingKeys = vapidKeys(services.store).catch(() => undefined);
      return alertRoutes(services, pushOrigins);
    },
    onRoomChange: (change) => alerter?.hear(change),
    settled,
    async close() {
      await Promise.race([settled(), pause(CLOSING_MS, undefined, { ref: false })]);
      alerter?.close();
    },
  };
}
