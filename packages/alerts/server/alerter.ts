import { Agent } from 'node:https';
import { awaitedOf, type Awaited, type GuestId, type Room } from '@tumbletile/engine';
import { RateLimiter, TimeSlices, type RoomChange } from '@tumbletile/runtime';
import { roomsOfGuest, type Services } from '@tumbletile/server-kit';
import pLimit from 'p-limit';
import type { Alert } from '../alert.ts';
import { isAllowedEndpoint } from './endpoints.ts';
import { push } from './push.ts';
import { subscriptionsIn, type Subscriptions } from './subscriptions.ts';
import type { Subscription } from './tables.ts';
import { vapidKeys } from './vapid-keys.ts';
import { wordAlert } from './wording.ts';

export interface AlertSettings {
  /** Push services besides the known ones. */
  pushOrigins?: readonly string[];
  /** In place of the system's authorities, for a test's own push service. */
  pushAuthority?: string;
}

const GUESTS_AT_ONCE = 50;
const MOST_WAITING = 2000;
/** Someone who sits and leaves again and again would otherwise ring the host each time. */
const START_RATE = { burst: 3, perSecond: 1 / 600 };
const EXPIRED = [404, 410];

/** Tells guests that a room has begun to wait on them. Nothing waits for it. */
export class Alerter {
  readonly #subscriptions: Subscriptions;
  readonly #agent: Agent;
  readonly #starts: RateLimiter;
  readonly #limit = pLimit(GUESTS_AT_ONCE);
  readonly #slices = new TimeSlices(setImmediate);
  readonly #underWay = new Set<Promise<void>>();
  #closed = false;

  constructor(
    private readonly services: Services,
    private readonly settings: AlertSettings,
  ) {
    this.#subscriptions = subscriptionsIn(services.store);
    this.#agent = new Agent({ keepAlive: true, ca: settings.pushAuthority });
    this.#starts = new RateLimiter(START_RATE, services.clock);
  }

  hear({ code, before, room, presence }: RoomChange): void {
    // After most moves all are looking, and this is all that a move pays.
    const looks = (guest: GuestId | null): boolean => guest === null || presence.isLooking(guest);
    if (looks(room.table.host) && room.table.seats.every(({ guest }) => looks(guest))) return;

    const { action, guests } = awaitedOf(room);
    const earlier = awaitedOf(before);
    for (const guest of guests) {
      if (looks(guest) || (earlier.action === action && earlier.guests.includes(guest))) continue;
      if (action === 'start' && !this.#starts.take(code)) continue;
      if (this.#limit.pendingCount >= MOST_WAITING) return;
      const sending = this.#limit(() => this.#alert(guest, action, code, room))
        .catch((error: Error) => this.#warn(error.message))
        .finally(() => this.#underWay.delete(sending));
      this.#underWay.add(sending);
    }
  }

  /** Resolves once all that is under way has been sent, or has failed. */
  async settled(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  close(): void {
    this.#closed = true;
    this.#agent.destroy();
  }

  async #alert(guest: GuestId, action: Awaited['action'], code: string, room: Room): Promise<void> {
    await this.#slices.wait();
    if (this.#closed) return;
    const own = (await this.#subscriptions.of(guest)).filter(({ endpoint }) =>
      // The host may have taken an origin off the list since.
      isAllowedEndpoint(endpoint, this.settings.pushOrigins ?? []),
    );
    if (own.length === 0) return;
    const about = { path: `r/${code}`, waiting: await this.#countWaiting(guest) };
    await Promise.all(
      own.map((to) => this.#send(to, { ...wordAlert(action, room, guest, to.language), ...about })),
    );
  }

  async #countWaiting(guest: GuestId): Promise<number> {
    const lists = [false, true].map((over) => roomsOfGuest(this.services, guest, over));
    const all = (await Promise.all(lists)).flat();
    return all.filter(({ room }) => awaitedOf(room).guests.includes(guest)).length;
  }

  async #send(to: Subscription, alert: Alert): Promise<void> {
    const keys = await vapidKeys(this.services.store);
    await this.#slices.wait();
    if (this.#closed) return;
    // An endpoint's path is a secret, so the log gets its host alone.
    const { host } = new URL(to.endpoint);
    const status = await push(to, alert, keys, this.#agent).catch(
      ({ code, name }: NodeJS.ErrnoException) => this.#warn(`${host} failed with ${code ?? name}.`),
    );
    if (!status) return;
    if (EXPIRED.includes(status)) await this.#subscriptions.deleteEndpoint(to.endpoint);
    else if (status >= 300) this.#warn(`${host} answered with status ${status}.`);
  }

  #warn(why: string): void {
    if (!this.#closed) this.services.logger.warn(`A turn alert was not sent: ${why}`);
  }
}
