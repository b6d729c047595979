import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '@tumbletile/protocol';

/** The host's side of a container's or virtual machine's own network. */
const BRIDGE = /^(docker|br-|veth(?!ernet)|virbr|vmnet|vboxnet|podman|cni)/i;
const LESS_LIKELY = /^(vEthernet|utun|tun|tailscale|wg)/i;
/** What Docker and Podman give a container that does not share its host's network. */
const CONTAINER_ADDRESS = /^(172\.(1[6-9]|2\d|3[01])|10\.8[89]|10\.0\.2|192\.168\.65)\./;

/** Where other devices can reach a server that listens here, the likeliest first. */
export function networkOrigins(
  { address, family, port }: AddressInfo,
  interfaces = networkInterfaces(),
  inContainer = ['/.dockerenv', '/run/.containerenv'].some(existsSync),
): string[] {
  if (address !== '::' && address !== '0.0.0.0') {
    return isLoopback(address)
      ? []
      : [`http://${family === 'IPv6' ? `[${address}]` : address}:${port}`];
  }
  return Object.entries(interfaces)
    .filter(([name]) => !BRIDGE.test(name))
    .sort(([a], [b]) => Number(LESS_LIKELY.test(a)) - Number(LESS_LIKELY.test(b)))
    .flatMap(([, infos = []]) => infos)
    .filter((info) => info.family === 'IPv4' && !info.internal)
    .map((info) => info.address)
    .filter((ip) => !ip.startsWith('169.254.') && !(inContainer && CONTAINER_ADDRESS.test(ip)))
    .map((ip) => `http://${ip}:${port}`);
}
