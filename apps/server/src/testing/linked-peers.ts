import type { Link } from '../cluster/link.ts';

/** For nodes in one process, between which nothing is lost or late. */
export function linkedPeers(): [Link, Link, Link] {
  const listeners = new Map<string, Parameters<Link['listen']>[0]>();
  const end = (own: string): Link => ({
    tell: (message, to) =>
      queueMicrotask(() => {
        for (const [node, hear] of listeners)
          if (node !== own && node === (to ?? node)) hear(message, own);
      }),
    listen: (listener) => void listeners.set(own, listener),
    close: () => Promise.resolve(),
  });
  return [end('first'), end('second'), end('third')];
}
