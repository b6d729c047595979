import { expect } from '@playwright/test';
import { startPushService } from '@tumbletile/alerts/testing';
import { test } from './support/player-fixture.ts';
import { seatAll } from './support/rivals.ts';

/** Runs in the page. A real subscription would be made at the browser maker's service. */
function standInForPush(details: { endpoint: string }): void {
  const subscription = {
    ...details,
    toJSON: () => details,
    unsubscribe: async () => localStorage.removeItem('subscribed'),
  };
  Object.assign(PushManager.prototype, {
    getSubscription: async () => (localStorage.getItem('subscribed') ? subscription : null),
    subscribe: async () => (localStorage.setItem('subscribed', 'yes'), subscription),
  });
  Object.defineProperty(Notification, 'permission', { value: 'default' });
  Notification.requestPermission = async () => 'granted';
}

/** Runs in the service worker: what it shows when it is pushed this alert. */
function shownFor(alert: string): unknown[] {
  const scope = self as unknown as {
    registration: object;
    PushEvent: new (type: string, init: object) => Event;
  };
  let shown: unknown[] = [];
  Object.assign(scope.registration, { showNotification: (...given: []) => (shown = given) });
  const push = new scope.PushEvent('push', { data: alert });
  self.dispatchEvent(Object.assign(push, { waitUntil: () => undefined }));
  return shown;
}

test('a player who waits is offered alerts, and gets one while the page is out of view', async ({
  startServer,
  player,
}) => {
  const push = await startPushService();
  const server = await startServer({ ...push.settings, dice: [1, 6] });
  const ada = await player('Ada', server, { serviceWorkers: 'allow' });
  const { page } = ada;
  await page.addInitScript(standInForPush, push.subscribe('ada'));
  const offer = ada.button('Tell me when it’s my turn');
  try {
    const [own, ben] = await seatAll(server, 'snakes', ada, ['Ben']);
    await ben!.must({ type: 'settings', leisurely: true });
    await own!.must(own!.moveCommand({ type: 'roll' }));
    own!.close();
    ben!.close();
    await offer.click();
    await expect(ada.announcements).toContainText('Alerts are on');
    await expect(offer).toBeHidden();

    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    });
    const { presence } = server.services.rooms.awake.get(ada.code)!;
    await expect.poll(() => presence.local.some(({ hidden }) => hidden)).toBe(true);
    const back = await server.connect(ada.code, ben!.token);
    for (let throws = 0; throws < 2; throws++) await back.must(back.moveCommand({ type: 'roll' }));
    const [delivery] = await push.delivered(1);
    // The browser stops and starts a worker as it likes, and a message wakes it.
    await expect(async () => {
      await page.evaluate(async () =>
        (await navigator.serviceWorker.ready).active?.postMessage({}),
      );
      const worker = page.context().serviceWorkers().at(-1)!;
      expect(await worker.evaluate(shownFor, JSON.stringify(delivery!.alert))).toMatchObject([
        'Your turn',
        { body: 'Your game with Ben', tag: `r/${ada.code}` },
      ]);
    }).toPass();

    await ada.open('settings');
    await page.getByRole('switch', { name: 'Turn alerts', checked: true }).click();
    await expect(page.getByRole('switch', { name: 'Turn alerts' })).not.toBeChecked();
  } finally {
    push.close();
  }
});
