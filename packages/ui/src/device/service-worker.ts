/** Browsers have service workers on HTTPS and localhost alone, and the development server has none. */
export function canRunServiceWorker(): boolean {
  return import.meta.env.PROD && 'serviceWorker' in navigator;
}

/** Registers the service worker if need be, and waits until it is active. */
export async function serviceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (!canRunServiceWorker()) return undefined;
  // A browser that keeps no data for the site refuses.
  const registration = await navigator.serviceWorker.register('sw.js').catch(() => undefined);
  // `ready` would never settle at the base path without its last slash, which is out of scope.
  while (registration && !registration.active) {
    const coming = registration.installing ?? registration.waiting;
    if (!coming) return undefined;
    await new Promise((changed) => coming.addEventListener('statechange', changed));
  }
  return registration;
}
