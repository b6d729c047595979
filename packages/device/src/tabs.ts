import type { PeerMessage, Peers } from '@tumbletile/runtime';

/** A browser's tabs stand to IndexedDB as a cluster's nodes do to PostgreSQL. */
export function otherTabs(name: string): Peers | undefined {
  // Safari has it from 15.4. Before that, a tab catches up when it is next shown.
  if (typeof BroadcastChannel === 'undefined') return undefined;
  const channel = new BroadcastChannel(name);
  return {
    tell: (message) => channel.postMessage(message),
    listen: (hear) => (channel.onmessage = ({ data }) => hear(data as PeerMessage)),
    close: async () => channel.close(),
  };
}
