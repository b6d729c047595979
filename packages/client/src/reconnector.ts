import type { After } from './timers.ts';
import type { Channel, ChannelEvents, Transport } from './transport.ts';

const FIRST_UPDATE_TIMEOUT_MS = 16_000;
const RETRY_MS = { first: 200, longest: 2000 };

/** Keeps one channel open until it is closed itself, waiting longer after each failure. */
export class Reconnector {
  #channel: Channel | null = null;
  #ready = false;
  #failures = 0;
  #cancelRetry = (): void => undefined;

  constructor(
    private readonly transport: Transport,
    private readonly events: ChannelEvents,
    private readonly after: After,
  ) {}

  /** `null` until the room has sent its first update on it. */
  get channel(): Channel | null {
    return this.#ready ? this.#channel : null;
  }

  /** Opens a new channel at once, in place of any there is. */
  open(): void {
    this.close();
    const closed: ChannelEvents['closed'] = (refusal) => {
      this.close();
      const wait = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
      // Jitter, so that a restarted server's clients do not all reconnect at once.
      this.#cancelRetry = this.after(wait * (0.5 + Math.random() / 2), () => this.open());
      this.events.closed(refusal);
    };
    const update: ChannelEvents['update'] = (update) => {
      this.#ready = true;
      this.#failures = 0;
      this.#cancelRetry();
      this.events.update(update);
    };
    this.#cancelRetry = this.after(FIRST_UPDATE_TIMEOUT_MS, closed);
    this.#channel = this.transport({ ...this.events, update, closed });
  }

  close(): void {
    this.#cancelRetry();
    this.#channel?.close();
    this.#channel = null;
    this.#ready = false;
  }
}
