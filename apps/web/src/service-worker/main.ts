// It knows nothing of any one build, so an old service worker serves a new version as well.
import type { Order } from './contract.ts';
import './features.ts';
import { download, hasAll, kept } from './kept-files.ts';
import { isPage, pageFor } from './pages.ts';
import { BASE, worker } from './scope.ts';

/** One at a time, or one tab's download could delete what another's has just fetched. */
let downloads = Promise.resolve();

async function carryOut(order: Order): Promise<boolean> {
  if (order.type === 'download')
    await (downloads = downloads.then(() => download(order)).catch(console.warn));
  return hasAll(order).catch(() => false);
}

worker.addEventListener('install', () => void worker.skipWaiting());
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('message', (event) => {
  const [port] = event.ports;
  if (port) event.waitUntil(carryOut(event.data as Order).then((has) => port.postMessage(has)));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate') {
    if (isPage(new URL(request.url))) event.respondWith(pageFor(request));
  } else if (request.url.startsWith(`${BASE}assets/`))
    event.respondWith(kept(request.url).then((response) => response ?? fetch(request)));
});
