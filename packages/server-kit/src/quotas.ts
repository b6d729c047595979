import { refuse, type Refusal } from '@tumbletile/protocol';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Counted, Limits, Quota } from './limits.ts';

function tooMany(noun: string, limiter: RateLimiterMemory, used: RateLimiterRes): Refusal {
  // The count is dropped by a timer, even if the clock has been set back since it began.
  const seconds = Math.min(Math.ceil(used.msBeforeNext / 1000), limiter.duration);
  const wait = seconds > 3600 ? `${Math.ceil(seconds / 3600)} h` : `${seconds} s`;
  return refuse('rate-limited', `Too many ${noun} from your address. Try again in ${wait}.`);
}

/** Counts what each address does on this node. */
export class Quotas {
  readonly #limiters = new Map<Quota, RateLimiterMemory[]>();

  constructor(private readonly core: Limits['perAddress']) {}

  /** Counts one, and refuses it if it is one too many. */
  async take(what: Counted | Quota, address: string): Promise<Refusal | null> {
    const { noun, limiters } = this.#find(what);
    for (const limiter of limiters) {
      const used = await limiter.penalty(address);
      if (used.consumedPoints > limiter.points) return tooMany(noun, limiter, used);
    }
    return null;
  }

  /** Refuses if the quota is used up, and counts nothing. */
  async check(what: Counted | Quota, address: string): Promise<Refusal | null> {
    const { noun, limiters } = this.#find(what);
    for (const limiter of limiters) {
      const used = await limiter.get(address);
      if (used?.remainingPoints === 0 && used.msBeforeNext > 0) return tooMany(noun, limiter, used);
    }
    return null;
  }

  #find(what: Counted | Quota): { noun: string; limiters: RateLimiterMemory[] } {
    if (!this.core) return { noun: '', limiters: [] };
    const quota = typeof what === 'string' ? this.core[what] : what;
    const { noun, count, minutes, perDay } = quota;
    const limiters = this.#limiters.get(quota) ?? [
      new RateLimiterMemory({ points: count, duration: minutes * 60 }),
      ...(perDay ? [new RateLimiterMemory({ points: perDay, duration: 24 * 60 * 60 })] : []),
    ];
    this.#limiters.set(quota, limiters);
    return { noun, limiters };
  }
}
