import { refreshServerInfo } from '@tumbletile/ui/app/server.svelte.ts';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';

const RELOAD_GAP_MS = 30_000;
/** The page may stay after all, as it does for a download. */
const LEAVING_MS = 10_000;

const unfinished = new Set<Promise<unknown>>();

/** For work that a reload would cut in half, such as making a room and going there. */
export function beforeAnyReload<Result>(work: Promise<Result>): Promise<Result> {
  unfinished.add(work);
  return work.finally(() => unfinished.delete(work));
}

/** A fault that a reload does not cure must not reload the page for ever. */
async function reloadOnce(): Promise<void> {
  while (unfinished.size > 0) await Promise.allSettled(unfinished);
  if (Math.abs(Date.now() - recall('reloaded', 0)) < RELOAD_GAP_MS) return;
  remember('reloaded', Date.now());
  // Without storage, only the browser itself knows that this page is already a reload.
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (entry?.type !== 'reload' || performance.now() > RELOAD_GAP_MS) location.reload();
}

/** Reloads the page if the server has a newer build of the client. */
export async function reloadIfOutdated(): Promise<void> {
  const running = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
  const served = (await refreshServerInfo())?.build;
  if (running && served && served !== running) await reloadOnce();
}

/** Reloads when a lazy script fails to load: an upgrade has removed it, or the request failed. */
export function reloadOnMissingPart(): void {
  let leftAt = -Infinity;
  addEventListener('beforeunload', () => (leftAt = performance.now()));
  addEventListener('vite:preloadError', () => {
    // Firefox cancels a page's requests as it is left, and a reload would cancel the leaving.
    if (performance.now() - leftAt < LEAVING_MS) return;
    // With the server out of reach, a reload would trade the game for the browser's error page.
    fetch('healthz').then(
      ({ ok }) => ok && void reloadOnce(),
      () => undefined,
    );
  });
}
