import { ApiError, RoomConnection } from '@tumbletile/client';
import { fairRandom, membersOf, parseEntry, portableHmac, type Replay } from '@tumbletile/engine';
import { isRefusal, type Command, type Refusal } from '@tumbletile/protocol';
import { NO_ROOM, Rooms, summaryOf, systemClock, type LiveRoom } from '@tumbletile/runtime';
import type { RoomRecord } from '@tumbletile/store/room-log';
import { LoadedGames, type LoadGame } from './games.ts';
import { addToListing, surplusOf, type Listing } from './listing.ts';
import { refuse } from './messages/index.ts';
import { DeviceStore } from './store.ts';
import { otherTabs } from './tabs.ts';
import { directTransport } from './transport.ts';

/** A device that has only been offline has no guest on the server, so its rooms have their own. */
const GUEST = 'device';

const NO_STORAGE = refuse('unavailable', 'device.no-storage');
const NEEDS_SERVER = refuse('not-found', 'device.needs-server');

function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Stands in for the server: the same runtime, with one guest. Each tab has its own. */
export class DeviceHost {
  readonly #games: LoadedGames;
  readonly #store: DeviceStore;
  readonly #rooms: Rooms;

  /** `name` is that of the database, which the tabs share. */
  constructor(
    name: string,
    loadGame: LoadGame,
    private readonly listing: Listing,
  ) {
    const store = (this.#store = new DeviceStore(name));
    const peers = otherTabs(name);
    this.#games = new LoadedGames(loadGame);
    this.#rooms = new Rooms({
      log: {
        create: store.create.bind(store),
        commit: store.commit.bind(store),
        seqs: store.seqs.bind(store),
        touch: store.touch.bind(store),
        read: async (code, after) => this.#withItsGames(await store.read(code, after)),
      },
      peers,
      games: this.#games.byId,
      clock: systemClock,
      defer: (task) => setTimeout(task),
      logger: console,
      movesPerSeat: Infinity,
      isOffensive: () => false,
      random: (seed, counter) => fairRandom(portableHmac, seed, counter),
      randomHex,
    });
    // News that is lost does no harm: a client asks after four seconds of silence.
    peers?.listen((message) => {
      if (message.type !== 'news') return;
      for (const [code] of message.seqs) this.#rooms.awake.get(code)?.queue.catchUp();
    });
  }

  /** Loads a game, and gives the function that makes a room of it. Both reject with an `ApiError`. */
  async prepare(game: string, options: unknown): Promise<() => Promise<{ code: string }>> {
    const choice = await this.#games.choose(game, options);
    if (isRefusal(choice)) throw new ApiError(choice);
    return async () => {
      try {
        for (const { code } of surplusOf(this.listing.read())) await this.#delete(code);
        const live = await this.#rooms.create({ ...choice, host: GUEST });
        addToListing(this.listing, live, GUEST);
        return { code: live.code };
      } catch {
        throw new ApiError(NO_STORAGE);
      }
    };
  }

  connect(code: string, screen = false): RoomConnection {
    return new RoomConnection(
      directTransport({
        guest: GUEST,
        screen,
        find: () => this.#find(code),
        before: (command) => this.#before(command),
        changed: (live) => this.#changed(live),
      }),
    );
  }

  /** Answers a route of one of its rooms or replays. Rejects with an `ApiError`. */
  async request<Body>(path: string): Promise<Body> {
    const { pathname, searchParams } = new URL(path, 'https://device.invalid');
    const [, , kind, id = '', route] = pathname.split('/');
    const answer = await (kind === 'rooms'
      ? this.#askRoom(id, route)
      : this.#askReplay(id, route, searchParams));
    if (isRefusal(answer)) throw new ApiError(answer);
    return answer as Body;
  }

  async deleteAll(): Promise<void> {
    await this.#store.clear();
    this.listing.write([]);
  }

  async #askRoom(code: string, route?: string): Promise<unknown> {
    const live = await this.#find(code);
    if (isRefusal(live)) return live;
    const room = await live.read();
    if (isRefusal(room)) return room;
    if (!route) return summaryOf(code, room);
    const hosted = await this.#games.find(room.game.id);
    if (isRefusal(hosted)) return hosted;
    const call = { rooms: this.#rooms, code, room, guest: GUEST };
    return hosted.roomRoutes?.[route]?.(call) ?? NEEDS_SERVER;
  }

  async #askReplay(
    id: string,
    route: string | undefined,
    query: URLSearchParams,
  ): Promise<unknown> {
    const stored = await this.#store.replay(id);
    if (!stored) return refuse('not-found', 'device.no-replay');
    const replay = JSON.parse(stored.replay) as Replay;
    if (!route) return replay;
    const hosted = await this.#games.prepare(replay.game, replay.options);
    if (isRefusal(hosted)) return hosted;
    return hosted.replayRoutes?.[route]?.({ stored, query }) ?? NEEDS_SERVER;
  }

  async #find(code: string): Promise<LiveRoom | Refusal> {
    try {
      const live = await this.#rooms.find(code);
      if (!live) await this.#delete(code);
      return live ?? NO_ROOM;
    } catch (error) {
      if (!(error instanceof ApiError)) return NO_STORAGE;
      // What is missing arrives once the server is back, so the client is to go on trying.
      return { ok: false, code: 'unavailable', message: error.message };
    }
  }

  /** Another tab may have changed the game, so this goes for every read and not the first alone. */
  async #withItsGames(record: RoomRecord | null): Promise<RoomRecord | null> {
    for (const { whole } of record?.entries.map(parseEntry) ?? []) {
      const hosted = whole && (await this.#games.prepare(whole.game, whole.options));
      if (isRefusal(hosted)) throw new ApiError(hosted);
    }
    return record;
  }

  async #before(command: Command): Promise<Refusal | undefined> {
    if (command.type !== 'configure') return undefined;
    const choice = await this.#games.choose(command.game, command.options);
    return isRefusal(choice) ? choice : undefined;
  }

  #changed(live: LiveRoom): void {
    if (membersOf(live.room.table).includes(GUEST)) addToListing(this.listing, live, GUEST);
    // No one else can come back to a room that this guest has left.
    else this.#delete(live.code).catch(reportError);
  }

  async #delete(code: string): Promise<void> {
    this.listing.write(this.listing.read().filter((room) => room.code !== code));
    await this.#store.delete(code);
  }
}
