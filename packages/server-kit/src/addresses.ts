import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import type { Logger } from 'pino';

export type AddressOf = (request: IncomingMessage) => string;

/**
 * Who a request is from, for the limits. Each trusted proxy adds to the end of `X-Forwarded-For`,
 * so whatever a client wrote there itself stands further left and is never read.
 */
export function addressReader(proxies: number, logger: Logger): AddressOf {
  let warned = false;
  return ({ headers, socket }) => {
    const forwarded = headers['x-forwarded-for'];
    if (forwarded && proxies === 0 && !warned) {
      warned = true;
      logger.warn(
        'A request came with X-Forwarded-For, which is ignored. If this server is behind a proxy, ' +
          'start it with --trust-proxy, or all players will share one address and its limits.',
      );
    }
    const hops = forwarded && proxies > 0 ? String(forwarded).split(',').slice(-proxies) : [];
    return network(hops[0]?.trim() ?? socket.remoteAddress ?? '');
  };
}

/** One household holds a whole /64 of IPv6 addresses, so those count as one. */
function network(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address.replace(/^::ffff:/i, '');
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}
