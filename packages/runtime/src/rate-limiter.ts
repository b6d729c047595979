import type { Clock } from './clock.ts';

export interface Rate {
  burst: number;
  perSecond: number;
}

/** Absorbs the rounding of many small sums. */
const SLACK_MS = 0.001;

/** A token bucket for each key. It answers without a promise, so commands keep their order. */
export class RateLimiter {
  /** When each bucket will be full again. A full one needs no entry. */
  readonly #fullAt = new Map<string, number>();
  #pruneAbove = 0;

  /** With no rate, everything is allowed. */
  constructor(
    private readonly rate: Rate | null | undefined,
    private readonly clock: Pick<Clock, 'elapsed'>,
  ) {}

  /** Takes the tokens if the bucket holds them, and says whether it did. */
  take(key: string, tokens = 1): boolean {
    if (!this.rate) return true;
    const spare = ((this.rate.burst - tokens) * 1000) / this.rate.perSecond;
    if ((this.#fullAt.get(key) ?? 0) - this.clock.elapsed() > spare + SLACK_MS) return false;
    this.charge(key, tokens);
    return true;
  }

  /** Takes tokens for something already done, even if that leaves a debt. */
  charge(key: string, tokens: number): void {
    if (!this.rate) return;
    const now = this.clock.elapsed();
    const from = Math.max(now, this.#fullAt.get(key) ?? 0);
    this.#fullAt.set(key, from + (tokens * 1000) / this.rate.perSecond);
    if (this.#fullAt.size <= this.#pruneAbove) return;
    for (const [other, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(other);
    this.#pruneAbove = 2 * this.#fullAt.size + 100;
  }
}
