import { DeviceHost } from '@tumbletile/device';
import { deviceRooms, listDeviceRooms } from '@tumbletile/ui/app/on-device.ts';
import { gameOf } from '../games/registry.ts';

export const host = new DeviceHost(
  `tumbletile:${new URL(document.baseURI).pathname}`,
  async (id) => (await gameOf(id)?.onDevice?.host())?.default,
  { read: deviceRooms, write: listDeviceRooms },
);
