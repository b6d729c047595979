import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|tailscale|wg)/i;

export function isLoopback(host: string): boolean {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)$/i.test(host);
}

/** Where other devices can reach a server that listens here, the likeliest first. */
export function networkOrigins({ address, family, port }: AddressInfo): string[] {
  if (address !== '::' && address !== '0.0.0.0') {
    return isLoopback(address)
      ? []
      : [`http://${family === 'IPv6' ? `[${address}]` : address}:${port}`];
  }
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, infos = []]) => infos)
    .filter(
      (info) => info.family === 'IPv4' && !info.internal && !info.address.startsWith('169.254.'),
    )
    .map((info) => `http://${info.address}:${port}`);
}
