import { moveOf, type Action, type StartedRoom, type WordsView } from '@tumbletile/words';
import type { Device } from './device.ts';
import type { Patrons, TestGuest } from './patrons.ts';

/** Starts a daily or a challenge by its route, and connects to the room. */
export async function enter(
  server: Patrons,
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
