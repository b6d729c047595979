import { on } from 'svelte/events';

/** Keeps the screen on where the browser allows it. Gives the function that lets it sleep again. */
export function stayAwake(): () => void {
  if (!('wakeLock' in navigator)) return () => undefined;
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const take = (): void => {
    if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
  };
  take();
  // The browser drops the lock whenever the page is hidden.
  const stop = on(document, 'visibilitychange', take);
  return () => {
    stop();
    void lock?.then((held) => held?.release());
  };
}
