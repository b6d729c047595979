import type { DeviceHost, DeviceRoom } from '@tumbletile/device';
import { recall, remember } from '../device/storage.ts';

// Two servers may share an origin under different base paths.
const KEY = `device-rooms:${new URL(document.baseURI).pathname}`;

/** The rooms that this device hosts, the one last played first. */
export function deviceRooms(): DeviceRoom[] {
  return recall<DeviceRoom[]>(KEY, []);
}

export function listDeviceRooms(rooms: DeviceRoom[]): void {
  remember(KEY, rooms.length > 0 ? rooms : null);
}

/** By a room's code or a replay's id. No one else can open it, so it has no link. */
export function isOnDevice(id: string): boolean {
  return deviceRooms().some(({ code, replays }) => code === id || replays.includes(id));
}

/** The app, which knows the games, fills this in as it starts. */
export const device = {} as { host(): Promise<DeviceHost> };

/** The device's answer, if this route is about one of its rooms or replays. */
export function askDevice<Body>(path: string): Promise<Body> | undefined {
  const id = /^\/api\/(?:rooms|replays)\/(\w+)/.exec(path)?.[1];
  if (id && isOnDevice(id)) return device.host().then((host) => host.request<Body>(path));
}
