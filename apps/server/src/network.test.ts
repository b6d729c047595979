import type { NetworkInterfaceInfo } from 'node:os';
import { expect, test } from 'vitest';
import { networkOrigins } from './network.ts';

test.each<[place: string, cards: Record<string, string>, contained: boolean, offered: string[]]>([
  ['a laptop', { tun0: '10.8.0.2', wlan0: '192.168.1.20' }, false, ['192.168.1.20', '10.8.0.2']],
  ['a laptop with Docker and no network', { docker0: '172.17.0.1' }, false, []],
  ['a school’s network in Docker’s range', { eth0: '172.17.4.9' }, false, ['172.17.4.9']],
  ['docker run', { eth0: '172.17.0.2' }, true, []],
  ['docker compose', { eth0: '172.19.0.2' }, true, []],
  ['podman run', { eth0: '10.88.0.5' }, true, []],
  ['--network host', { docker0: '172.17.0.1', eth0: '192.168.1.20' }, true, ['192.168.1.20']],
])('%s offers only what a phone can reach', (_place, cards, contained, offered) => {
  const interfaces = Object.fromEntries(
    Object.entries(cards).map(([name, address]) => [
      name,
      [{ address, family: 'IPv4', internal: false } as NetworkInterfaceInfo],
    ]),
  );
  expect(
    networkOrigins({ address: '::', family: 'IPv6', port: 3000 }, interfaces, contained),
  ).toEqual(offered.map((address) => `http://${address}:3000`));
});
