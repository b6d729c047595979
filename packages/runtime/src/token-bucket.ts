import type { Rate } from '@tumbletile/server-kit';

/** A token bucket. Unlike a quota it answers at once, so commands keep their order. */
export class TokenBucket {
  #tokens: number;
  #filledAt = 0;

  constructor(private readonly rate: Rate) {
    this.#tokens = rate.burst;
  }

  take(now: number): boolean {
    const earned = (Math.max(0, now - this.#filledAt) * this.rate.perSecond) / 1000;
    this.#tokens = Math.min(this.rate.burst, this.#tokens + earned);
    this.#filledAt = now;
    if (this.#tokens < 1) return false;
    this.#tokens--;
    return true;
  }
}
