import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Logger } from 'pino';
import proxyAddress from 'proxy-addr';

export type AddressOf = (request: IncomingMessage) => string;

/**
 * Who a request is from, for the limits. Each trusted proxy adds to the end of `X-Forwarded-For`,
 * so whatever a client wrote there itself stands further left and is never read.
 */
export function addressReader(proxies: number, logger: Logger): AddressOf {
  let warned = false;
  return (request) => {
    if (request.headers['x-forwarded-for'] && proxies === 0 && !warned) {
      warned = true;
      logger.warn(
        'A request came with X-Forwarded-For, which is ignored. If this server is behind a proxy, ' +
          'start it with --trust-proxy, or all players will share one address and its limits.',
      );
    }
    return network(proxyAddress(request, (_address, hop) => hop < proxies));
  };
}

/** One household holds a whole /64 of IPv6 addresses, so those count as one. */
function network(text = ''): string {
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}
