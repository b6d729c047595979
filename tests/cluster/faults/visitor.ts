import { setTimeout as pause } from 'node:timers/promises';
import { createApi, type ApiError } from '@tumbletile/client';
import type { Guest } from '@tumbletile/protocol';
import type { FeatureRecord } from './records.ts';
import { RoomPlayers } from './room-players.ts';
import type { Random } from './seeded-random.ts';
import { SimulatedPlayer, type Pace } from './simulated-player.ts';

/** What those who do homework, play in groups and get alerts have in common. */
export interface Scene {
  /** Every way into the cluster. */
  servers: string[];
  pace: Pace;
  random: Random;
  /** The rooms that they enter are added, to be checked like any other. */
  rooms: RoomPlayers[];
  acknowledged: FeatureRecord[];
  /** Aborted when the run is over. */
  signal: AbortSignal;
}

const RETRY_MS = 250;

/** Someone who uses the routes, by any way in, and tries again for as long as there is no answer. */
export class Visitor {
  constructor(
    private readonly scene: Scene,
    readonly id = '',
    private readonly token = '',
  ) {}

  static async arrive(scene: Scene): Promise<Visitor> {
    const { id, token } = await new Visitor(scene).request<Guest>('POST', '/api/guests');
    return new Visitor(scene, id, token);
  }

  /** A repeat that is refused as `stale` gives nothing: an earlier try counted. */
  async request<Body>(method: string, path: string, body?: unknown): Promise<Body> {
    const { pace, random, signal } = this.scene;
    await pause(random(pace.thinkingMs + 1));
    for (let repeat = false; ; repeat = true) {
      try {
        return await createApi(this.#anyServer(), this.token).request<Body>(method, path, body);
      } catch (error) {
        const { code, message } = error as ApiError;
        if (repeat && code === 'stale') return undefined as Body;
        if (code !== 'unavailable')
          throw new Error(`${method} ${path} got ${code}: ${message}`, { cause: error });
        await pause(RETRY_MS, undefined, { signal });
      }
    }
  }

  /** Connects to a room, which is checked afterwards with all who entered it. */
  enter(code: string): SimulatedPlayer {
    const { pace, random, rooms, signal } = this.scene;
    signal.throwIfAborted();
    const player = new SimulatedPlayer(
      { server: this.#anyServer(), code, token: this.token },
      pace,
      random,
    );
    const room = rooms.findLast((other) => other.code === code);
    if (room) room.players.push(player);
    else rooms.push(new RoomPlayers(code, [player], pace));
    return player;
  }

  #anyServer(): string {
    const { servers, random } = this.scene;
    return servers[random(servers.length)] ?? '';
  }
}
