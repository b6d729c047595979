import { recall, remember } from '@tumbletile/ui/device/storage.ts';

const KEY = 'challenge-results-seen';

/** Whether a result that came at this time, by the server's clock, is news on this device. */
export function isUnseen(at: number): boolean {
  return at > recall(KEY, 0);
}

export function markSeenUpTo(at: number): void {
  if (isUnseen(at)) remember(KEY, at);
}
