import type { Device, TestServer } from '@tumbletile/server/testing';
import type { GameId, Player } from './player.ts';

/** Each as long or as awkward as a name may be. */
export const LONGEST_NAMES = ['W'.repeat(20), 'Wilhelmina Wollstone', 'محمد عبد الرحمن', '李明'];

/** A bare client that is the same guest as this player, in the same room. */
export async function connectAs<View>(server: TestServer, player: Player): Promise<Device<View>> {
  const guest = await player.page.evaluate(() => localStorage.getItem('tumbletile:guest:/'));
  return server.connect<View>(player.code, (JSON.parse(guest!) as { token: string }).token);
}

/**
 * Starts a match in which the player's browser holds the first seat. Gives a bare client for every
 * seat, that one too, so that a test can move for all without waiting for a browser.
 */
export async function seatAll<View>(
  server: TestServer,
  game: GameId,
  player: Player,
  rivals: readonly string[],
  options?: object,
): Promise<Device<View>[]> {
  const host = await server.host<View>(game, options);
  await player.join(host.code);
  const devices = [await connectAs<View>(server, player)];
  for (const [index, name] of rivals.entries()) {
    const device = index === 0 ? host : await server.connect<View>(host.code);
    await device.must({ type: 'sit', name, nonce: `b${index}` });
    devices.push(device);
  }
  await host.must({ type: 'start' });
  await Promise.all(devices.map((device) => device.until(({ room }) => room.view)));
  return devices;
}
