import { ApiError, NO_ANSWER } from '@tumbletile/client';
import { device } from '@tumbletile/ui/app/on-device.ts';
import { canRunServiceWorker, serviceWorker } from '@tumbletile/ui/device/service-worker.ts';
import { gameOf } from '../games/registry.ts';
import { t } from '../messages/index.ts';

/** The page is idle once it has fetched nothing for this long. */
const IDLE_MS = 1500;
/** A server that is silent for this long counts as gone. */
const PATIENCE_MS = 5000;

export function startOfflinePlay(): void {
  // Or zod tries `eval` as it loads, which the content security policy reports.
  Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
  device.host = async () => (await import('./host.ts')).host;
  if (!canRunServiceWorker()) return;
  let timer: ReturnType<typeof setTimeout>;
  const keep = async (): Promise<void> => {
    if (await serviceWorker()) await (await import('./keeper.svelte.ts')).keeper.keep();
  };
  const keepWhenIdle = (): void => {
    clearTimeout(timer);
    // With the server gone and nothing kept, the script does not arrive either.
    timer = setTimeout(() => keep().catch(() => undefined), IDLE_MS);
  };
  new PerformanceObserver(keepWhenIdle).observe({ type: 'resource', buffered: true });
}

/** The room that the server is making, or one on the device if the server is gone. */
export async function orOnDevice(
  onServer: Promise<{ code: string }>,
  game: string,
  options: unknown,
  withoutOthers: boolean,
): Promise<{ code: string }> {
  if (!navigator.serviceWorker?.controller || !gameOf(game)?.onDevice) return onServer;
  const silence = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const room = await (withoutOthers ? Promise.race([onServer, silence]) : onServer).catch(
    (error: unknown) => {
      if (!(error instanceof ApiError) || error.reason !== NO_ANSWER) throw error;
      if (!withoutOthers) throw new Error(t('web.offline.friends'));
    },
  );
  return (
    room ??
    import('./new-room.ts').then(
      ({ makeRoom }) => makeRoom(onServer, game, options),
      () => onServer,
    )
  );
}
