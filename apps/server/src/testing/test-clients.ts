import { createApi, type Api } from '@tumbletile/client';
import type { Guest } from '@tumbletile/protocol';
import { Device } from './device.ts';

export type TestGuest = Guest & { api: Api };

/** Makes guests, rooms and devices on the server at an address, and closes the devices afterwards. */
export class TestClients {
  readonly #devices: Device[] = [];

  constructor(readonly url: string) {}

  async guest(): Promise<TestGuest> {
    const guest = await createApi(this.url).createGuest();
    return { ...guest, api: createApi(this.url, guest.token) };
  }

  /** Connects as the guest with this token, or as a new one. */
  async connect<View = unknown>(
    code: string,
    token?: string,
    options?: ConstructorParameters<typeof Device>[3],
  ): Promise<Device<View>> {
    const device = new Device<View>(this.url, code, token ?? (await this.guest()).token, options);
    this.#devices.push(device);
    return device.ready();
  }

  /** A new room's host, connected and with no seat. */
  async host<View = unknown>(game: string, options?: unknown): Promise<Device<View>> {
    const { api, token } = await this.guest();
    return this.connect<View>((await api.createRoom(game, options)).code, token);
  }

  /** A lobby with a device seated for each name. The first is the host. */
  async lobby<View = unknown>(
    game: string,
    names: readonly string[],
    options?: unknown,
  ): Promise<Device<View>[]> {
    const host = await this.host<View>(game, options);
    const devices: Device<View>[] = [];
    for (const [seat, name] of names.entries()) {
      const device = seat === 0 ? host : await this.connect<View>(host.code);
      await device.must({ type: 'sit', name, nonce: `a${seat}` });
      devices.push(device);
    }
    await allCaughtUp(devices);
    return devices;
  }

  /** The same, with the match started. */
  async match<View = unknown>(
    game: string,
    names: readonly string[],
    options?: unknown,
  ): Promise<Device<View>[]> {
    const devices = await this.lobby<View>(game, names, options);
    await devices[0]?.must({ type: 'start' });
    await allCaughtUp(devices);
    return devices;
  }

  closeDevices(): void {
    for (const device of this.#devices.splice(0)) device.close();
  }
}

/** Waits until every device has heard what the best informed of them has. */
export async function allCaughtUp(devices: readonly Device[]): Promise<void> {
  const seq = Math.max(...devices.map(({ room }) => room.seq));
  await Promise.all(devices.map((device) => device.until(({ room }) => room.seq >= seq)));
}

/** Throws for whoever is waited on, this many times or until Snakes and Ladders is won. */
export async function throwDice(devices: readonly Device[], times = Infinity): Promise<void> {
  for (let thrown = 0; thrown < times && devices[0]?.room.phase === 'playing'; thrown++) {
    const [seat = -1] = devices[0].room.waitingOn;
    const device = devices.find(({ room }) => room.you.seats.includes(seat));
    if (!device) throw new Error(`None of these devices holds seat ${seat}.`);
    await device.must(device.moveCommand({ type: 'roll' }, seat));
    await allCaughtUp(devices);
  }
}
