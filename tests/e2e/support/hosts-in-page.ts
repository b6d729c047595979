// Runs in a page. The two things that can host a room, behind the one face that a screen sees.
import { connect, createApi, type RoomConnection } from '@tumbletile/client';
import { DeviceHost, type DeviceRoom } from '@tumbletile/device';
import { snakes } from '@tumbletile/snakes/rules';

export interface Host {
  create(options?: object): Promise<string>;
  /** Each connection is as another tab's would be. */
  connect(code: string, screen?: boolean): RoomConnection;
  get<Body>(path: string): Promise<Body>;
}

export async function overSocket(): Promise<Host> {
  const server = location.origin;
  const { token } = await createApi(server).createGuest();
  const api = createApi(server, token);
  return {
    create: async (options) => (await api.createRoom('snakes', options)).code,
    connect: (code, screen) => connect({ server, code, token, screen }),
    get: (path) => api.request('GET', path),
  };
}

let listed: DeviceRoom[] = [];

function newTab(): DeviceHost {
  const game = { ...snakes, bot: { ...snakes.bot, pace: 0 } };
  return new DeviceHost('test', async () => ({ game }), {
    read: () => listed,
    write: (rooms) => (listed = rooms),
  });
}

export async function onDevice(): Promise<Host> {
  return {
    create: async (options) => (await (await newTab().prepare('snakes', options))()).code,
    connect: (code, screen) => newTab().connect(code, screen),
    get: (path) => newTab().request(path),
  };
}

/** Makes this many rooms on the device, and says which are still there. */
export async function makeRooms(count: number) {
  listed = [];
  const host = newTab();
  const create = await host.prepare('snakes', {});
  const codes: string[] = [];
  while (codes.length < count) codes.push((await create()).code);
  const kept = codes.map((code) => newTab().request(`/api/rooms/${code}`));
  const outcomes = await Promise.allSettled(kept);
  return { listed: listed.length, stored: outcomes.map(({ status }) => status === 'fulfilled') };
}
