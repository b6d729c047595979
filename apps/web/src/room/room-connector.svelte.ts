import { connect, type ApiError, type RoomConnection } from '@tumbletile/client';
import type { Guest } from '@tumbletile/protocol';
import { device, isOnDevice } from '@tumbletile/ui/app/on-device.ts';
import { currentGuest, serverUrl } from '@tumbletile/ui/guest/identity.ts';
import { setServerNotice } from '@tumbletile/ui/app/server.svelte.ts';
import { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
import { on } from 'svelte/events';
import { reloadIfOutdated } from '../app/version.ts';
import { t } from '../messages/index.ts';
import { actAs, choiceForPage, managedGuests } from '@tumbletile/ui/guest/managed.ts';
import { FEATURES } from '../features.ts';

const RETRY_MS = 2000;
const SLOW_CONNECT_MS = 10_000;

/** Gets a guest and connects it to a room, retrying on failure. Screens render its `session`. */
export class RoomConnector {
  session: RoomSession | null = $state.raw(null);
  /** There is no such room, or no longer. */
  missing = $state(false);
  /** Why this guest may not come in, for good. */
  forbidden: string | null = $state(null);
  /** Why the room has not been reached so far. */
  obstacle: string | null = $state(null);

  #connection: RoomConnection | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #over = false;
  readonly #waiting: ((session: RoomSession) => void)[] = [];

  constructor(
    readonly code: string,
    private readonly screen: boolean,
  ) {}

  /** Gives the function that disconnects. */
  begin(): () => void {
    void this.#enter(() => this.#firstGuest());
    // A page that came from the device's own copy has already found the server gone.
    const serverGone = 'kept' in document.documentElement.dataset && !isOnDevice(this.code);
    const slowTimer = setTimeout(
      () => {
        if (!this.session) this.obstacle ??= t('web.room.connecting.slow');
      },
      serverGone ? RETRY_MS : SLOW_CONNECT_MS,
    );
    // A phone that slept may hold a socket that looks open and is not.
    const resync = (): void => {
      if (!document.hidden && this.session) this.#connection?.resync();
    };
    const stops = [
      on(document, 'visibilitychange', resync),
      on(window, 'online', resync),
      on(window, 'pageshow', resync),
    ];
    return () => {
      this.#over = true;
      for (const stop of stops) stop();
      clearTimeout(slowTimer);
      clearTimeout(this.#retry);
      this.#connection?.close();
    };
  }

  /** Connects afresh, as whoever is now this browser's guest. */
  reconnect(): void {
    this.#connection?.close();
    this.session = null;
    void this.#enter(currentGuest);
  }

  /** The session, as soon as there is one. */
  async reached(): Promise<RoomSession> {
    return this.session ?? new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** A feature may know that the room is for one of this browser's managed guests. */
  async #firstGuest(): Promise<Guest> {
    for (const { guestForRoom } of managedGuests().length > 0 && !this.screen ? FEATURES : []) {
      if (!guestForRoom || choiceForPage() !== undefined) continue;
      const guest = await (await guestForRoom()).default(this.code);
      if (guest && !this.#over) actAs(guest.id);
    }
    return currentGuest();
  }

  async #enter(findGuest: () => Promise<Guest>): Promise<void> {
    const { code, screen } = this;
    try {
      if (isOnDevice(code)) {
        const host = await device.host();
        if (!this.#over) this.#follow(host.connect(code, screen));
        return;
      }
      const guest = await findGuest();
      if (!this.#over)
        this.#follow(connect({ server: serverUrl, code, token: guest.token, screen }), guest);
    } catch (error) {
      const { code: why, message } = error as ApiError;
      if (why === 'unauthorized') return void (this.forbidden = message);
      this.obstacle = message;
      if (!this.#over) this.#retry = setTimeout(() => this.#enter(findGuest), RETRY_MS);
    }
  }

  #follow(connection: RoomConnection, guest?: Guest): void {
    this.#connection = connection;
    const stop = connection.on('update', (first) => {
      stop();
      this.obstacle = null;
      this.session = new RoomSession(this.code, connection, first);
      for (const resolve of this.#waiting.splice(0)) resolve(this.session);
      connection.on('status', (status) => status === 'live' && void reloadIfOutdated());
    });
    connection.on('notice', setServerNotice);
    connection.on('turned-away', ({ message }) => {
      if (!this.session) this.obstacle = message;
    });
    connection.on('refused', (refusal) => {
      this.session = null;
      if (refusal.code === 'unauthorized' && guest)
        void this.#enter(async () =>
          (await import('@tumbletile/ui/guest/renew-guest.ts')).renewGuest(guest),
        );
      else if (refusal.code === 'room-not-found') this.missing = true;
      else this.forbidden = refusal.message;
    });
  }
}
