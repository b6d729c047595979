import type { Refusal } from '@tumbletile/protocol';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Counted, Limits, Quota, Wait } from './limits.ts';
import { refuse } from './messages/index.ts';

function tooMany(what: Counted | Quota, limiter: RateLimiterMemory, used: RateLimiterRes): Refusal {
  // The count is dropped by a timer, even if the clock has been set back since it began.
  const seconds = Math.min(Math.ceil(used.msBeforeNext / 1000), limiter.duration);
  const wait: Wait =
    seconds > 3600 ? { wait: Math.ceil(seconds / 3600), unit: 'h' } : { wait: seconds, unit: 's' };
  if (typeof what === 'string') return refuse('rate-limited', 'server.too-many', { what, ...wait });
  return what.refuse?.(wait) ?? tooMany('requests', limiter, used);
}

/** Counts what each address does on this node. */
export class Quotas {
  readonly #limiters = new Map<Quota, RateLimiterMemory[]>();

  constructor(private readonly core: Limits['perAddress']) {}

  /** Counts one, and refuses it if it is one too many. */
  async take(what: Counted | Quota, address: string): Promise<Refusal | null> {
    for (const limiter of this.#limitersOf(what)) {
      const used = await limiter.penalty(address);
      if (used.consumedPoints > limiter.points) return tooMany(what, limiter, used);
    }
    return null;
  }

  /** Refuses if the quota is used up, and counts nothing. */
  async check(what: Counted | Quota, address: string): Promise<Refusal | null> {
    for (const limiter of this.#limitersOf(what)) {
      const used = await limiter.get(address);
      if (used?.remainingPoints === 0 && used.msBeforeNext > 0) return tooMany(what, limiter, used);
    }
    return null;
  }

  #limitersOf(what: Counted | Quota): RateLimiterMemory[] {
    if (!this.core) return [];
    const quota = typeof what === 'string' ? this.core[what] : what;
    const { count, minutes, perDay } = quota;
    const limiters = this.#limiters.get(quota) ?? [
      new RateLimiterMemory({ points: count, duration: minutes * 60 }),
      ...(perDay ? [new RateLimiterMemory({ points: perDay, duration: 24 * 60 * 60 })] : []),
    ];
    this.#limiters.set(quota, limiters);
    return limiters;
  }
}
