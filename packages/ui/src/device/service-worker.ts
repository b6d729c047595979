/** Browsers have service workers on HTTPS and localhost alone, and the development server has none. */
export function canRunServiceWorker(): boolean {
  return import.meta.env.PROD && 'serviceWorker' in navigator;
}

/** Registers the service worker if need be, and waits until it is active. */
export async function serviceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (!canRunServiceWorker()) return undefined;
  const { serviceWorker: container } = navigator;
  // A browser that keeps no data for the site refuses both.
  const registration = await container.register('sw.js').catch(() => undefined);
  return registration && container.ready;
}
