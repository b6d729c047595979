import { pageLanguage } from '@tumbletile/messages';
import { canRunServiceWorker, serviceWorker } from '@tumbletile/ui/device/service-worker.ts';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { ownGuest } from '@tumbletile/ui/guest/own-guest.ts';
import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
import { t } from '../messages/index.ts';

const SENT = 'alerts-sent';

/** All that the server's copy of a subscription depends on. */
const summaryOf = ({ endpoint }: PushSubscription): string =>
  [ownGuest()?.token.slice(0, 6), pageLanguage(), endpoint.slice(-20)].join();

async function sendToServer(subscription: PushSubscription): Promise<void> {
  await request('POST', '/api/me/push', { ...subscription.toJSON(), language: pageLanguage() });
  remember(SENT, summaryOf(subscription));
}

/** This device's turn alerts. */
export class Alerts {
  /** `unavailable` until the browser has said otherwise. */
  state: 'unavailable' | 'off' | 'on' = $state('unavailable');
  #registration: ServiceWorkerRegistration | undefined;

  constructor() {
    if (canRunServiceWorker() && 'PushManager' in window && 'Notification' in window)
      this.#look().catch(() => undefined);
  }

  async turnOn(): Promise<void> {
    // Safari asks only if this is the first thing that the tap does.
    if ((await Notification.requestPermission()) !== 'granted') return toast(t('alerts.blocked'));
    try {
      const { publicKey } = await request<{ publicKey: string }>('GET', '/api/push');
      const subscription = await this.#registration?.pushManager
        .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
        .catch(() => undefined);
      if (!subscription) return toast(t('alerts.failed'));
      await sendToServer(subscription).catch(async (error: unknown) => {
        await subscription.unsubscribe();
        throw error;
      });
      this.state = 'on';
      toast(t('alerts.turned-on'));
    } catch (error) {
      toastError(error);
    }
  }

  async turnOff(): Promise<void> {
    await (await this.#registration?.pushManager.getSubscription())?.unsubscribe();
    this.state = 'off';
    // Failing that, the server drops the subscription when the push service says that it has gone.
    await request('DELETE', '/api/me/push').catch(() => undefined);
  }

  /** Takes away the alert about a room that has been opened. */
  async dismiss(code: string): Promise<void> {
    const shown = await this.#registration?.getNotifications({ tag: `r/${code}` });
    for (const notification of shown ?? []) notification.close();
  }

  async #look(): Promise<void> {
    this.#registration = await serviceWorker();
    if (!this.#registration) return;
    const subscription = await this.#registration.pushManager.getSubscription();
    this.state = subscription ? 'on' : 'off';
    // The language has changed, or the browser has renewed its subscription.
    if (subscription && ownGuest() && recall(SENT, '') !== summaryOf(subscription))
      await sendToServer(subscription);
  }
}
