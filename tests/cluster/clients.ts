import { connect, type RoomConnection } from '@tumbletile/client';
import { allCaughtUp, TestClients, type Device } from '@tumbletile/server/testing';
import { onTestFinished } from 'vitest';

interface Place {
  url: string;
}

/** Guests and bare sockets at this address, for as long as the test runs. */
export function clientsAt({ url }: Place): TestClients {
  const clients = new TestClients(url);
  onTestFinished(() => clients.closeDevices());
  return clients;
}

/** The product's own client, which reconnects and resends, for the guest that has this device. */
export async function clientFor(
  { code, token }: Pick<Device, 'code' | 'token'>,
  { url }: Place,
): Promise<RoomConnection> {
  const connection = connect({ server: url, code, token });
  onTestFinished(() => connection.close());
  await connection.until();
  return connection;
}

/** A match between Ann, who hosts, at the first place and Bob at the second. */
export async function matchBetween<View>(
  [here, there]: readonly [Place, Place],
  game: string,
  options?: unknown,
): Promise<[Device<View>, Device<View>]> {
  const ann = await clientsAt(here).host<View>(game, options);
  const bob = await clientsAt(there).connect<View>(ann.code);
  await ann.must({ type: 'sit', name: 'Ann' });
  await bob.must({ type: 'sit', name: 'Bob' });
  await ann.must({ type: 'start' });
  await allCaughtUp([ann, bob]);
  return [ann, bob];
}
