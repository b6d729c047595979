import type { PeerMessage, Peers } from '@tumbletile/runtime';

/** For two nodes in one process, between which nothing is lost or late. */
export function linkedPeers(): [Peers, Peers] {
  const listeners: ((message: PeerMessage) => void)[] = [];
  const end = (own: number): Peers => ({
    tell: (message) => queueMicrotask(() => listeners[1 - own]?.(message)),
    listen: (listener) => void (listeners[own] = listener),
    close: () => Promise.resolve(),
  });
  return [end(0), end(1)];
}
