import type { Devices } from '@tumbletile/protocol';
import { route, type GuestCall, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import { clearCookie } from './cookie.ts';

const devicesSchema: z.ZodType<Devices> = z.object({
  hasRecoveryKey: z.boolean(),
  devices: z.array(
    z.object({
      id: z.string(),
      label: z.string().nullable().describe('Its browser and system, if it is a browser.'),
      seenAt: z.int().nullable().describe('When it was last used, to within a day.'),
      current: z.boolean().describe('It holds the token of this request.'),
    }),
  ),
});

const idOf = (tokenHash: string): string => tokenHash.slice(0, 16);

export function deviceRoutes(services: Services): Route[] {
  const { store, rooms, clock } = services;

  async function list({ guest, device }: GuestCall): Promise<Devices> {
    const own = await store.guests.identify(device, clock.now());
    const devices = (await store.devices.of(guest)).map(({ hash, label, seenAt }) => ({
      id: idOf(hash),
      label: label || null,
      seenAt: seenAt || null,
      current: hash === device,
    }));
    return { hasRecoveryKey: own?.hasRecoveryKey ?? false, devices };
  }

  return [
    route({
      method: 'GET',
      path: '/api/me/devices',
      summary: 'The devices that hold a token of this guest, the latest used first',
      who: 'unmanaged',
      answer: devicesSchema,
      handle: list,
    }),
    route({
      method: 'DELETE',
      path: '/api/me/devices/:id',
      summary: 'Signs a device out: its token, cookie and alerts stop working',
      description: 'The id `current` names the device that asks.',
      who: 'unmanaged',
      async handle(call) {
        const { guest, device, params } = call;
        const id = params.id === 'current' ? idOf(device) : params.id;
        const found = (await store.devices.of(guest)).find(({ hash }) => idOf(hash) === id);
        if (!found) return refuse('not-found', 'server.no-device');
        await store.devices.delete(found.hash);
        // The guest's other devices connect again by themselves.
        rooms.disconnectEverywhere(guest);
        if (found.hash === device) clearCookie(call, services);
      },
    }),
  ];
}
