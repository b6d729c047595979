/// <reference lib="webworker" />
import type { Alert } from '../alert.ts';

const worker = self as unknown as ServiceWorkerGlobalScope;
const addressOf = (path: string): string => worker.registration.scope + path;

async function show({ title, path, waiting, ...text }: Alert): Promise<void> {
  const options = { ...text, tag: path, renotify: true, icon: addressOf('icon-192.png') };
  await worker.registration.showNotification(title, options);
  await worker.navigator.setAppBadge?.(waiting);
}

async function openRoom(path: string): Promise<unknown> {
  const pages = await worker.clients.matchAll({ type: 'window' });
  const open = pages.find(({ url }) => url === addressOf(path));
  return open ? open.focus() : worker.clients.openWindow(addressOf(path));
}

worker.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json() as Alert));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openRoom(event.notification.tag));
});
