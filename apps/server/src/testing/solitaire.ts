import { moveOf, type Action, type WordsView } from '@tumbletile/words/rules';
import type { StartedRoom } from '@tumbletile/daily/rules';
import type { Device } from './device.ts';
import type { TestClients, TestGuest } from './test-clients.ts';

/** Starts a daily or a challenge by its route, and connects to the room. */
export async function enter(
  server: TestClients,
  guest: TestGuest,
  path: string,
  name = 'Ann',
): Promise<Device<WordsView>> {
  const { code } = await guest.api.request<StartedRoom>('POST', path, { name });
  return server.connect<WordsView>(code, guest.token);
}

export async function playActions(device: Device, actions: readonly Action[]): Promise<void> {
  for (const action of actions) await device.must(device.moveCommand(moveOf(action)));
}
