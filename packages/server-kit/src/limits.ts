import { refuse, type Refusal } from '@tumbletile/protocol';
import { RateLimiterMemory } from 'rate-limiter-flexible';

export interface Rate {
  burst: number;
  perSecond: number;
}

/** How much one address may do in a while. A feature may have quotas of its own. */
export interface Quota {
  /** What is counted, as the refusal words it. */
  noun: string;
  count: number;
  minutes: number;
}

export type Counted = 'guests' | 'rooms' | 'wrongCodes' | 'requests';

/** docs/limits.md gives the reasons for these. `null` lifts one. */
export interface Limits {
  messageBytes: number;
  connectionsPerRoom: number;
  connectionsPerNode: number;
  /** Packets waiting for a client that has stopped reading. */
  backlog: number;
  /** In one match. */
  movesPerSeat: number | null;
  commands: Rate | null;
  talk: Rate | null;
  perAddress: Record<Counted, Quota> | null;
}

export const USUAL_LIMITS: Limits = {
  messageBytes: 64 * 1024,
  connectionsPerRoom: 200,
  connectionsPerNode: 20_000,
  backlog: 200,
  movesPerSeat: 5000,
  commands: { burst: 600, perSecond: 100 },
  talk: { burst: 8, perSecond: 0.5 },
  perAddress: {
    guests: { noun: 'new guests', count: 400, minutes: 5 },
    rooms: { noun: 'new rooms', count: 400, minutes: 5 },
    wrongCodes: { noun: 'wrong codes', count: 200, minutes: 5 },
    requests: { noun: 'requests', count: 10_000, minutes: 5 },
  },
};

export const NO_RATE_LIMITS: Limits = {
  ...USUAL_LIMITS,
  movesPerSeat: null,
  commands: null,
  talk: null,
  perAddress: null,
};

function tooMany({ noun }: Quota, msLeft: number): Refusal {
  return refuse(
    'rate-limited',
    `Too many ${noun} from your address. Try again in ${Math.ceil(msLeft / 1000)} s.`,
  );
}

/** Counts what each address does on this node. */
export class Quotas {
  readonly #limiters = new Map<Quota, RateLimiterMemory>();

  constructor(private readonly core: Limits['perAddress']) {}

  /** Counts one, and refuses it if it is one too many. */
  async take(what: Counted | Quota, address: string): Promise<Refusal | null> {
    const quota = this.#quota(what);
    const used = quota && (await this.#limiter(quota).penalty(address));
    return used && used.consumedPoints > quota.count ? tooMany(quota, used.msBeforeNext) : null;
  }

  /** Refuses if the quota is used up, and counts nothing. */
  async check(what: Counted | Quota, address: string): Promise<Refusal | null> {
    const quota = this.#quota(what);
    const used = quota && (await this.#limiter(quota).get(address));
    return used && used.remainingPoints === 0 && used.msBeforeNext > 0
      ? tooMany(quota, used.msBeforeNext)
      : null;
  }

  #quota(what: Counted | Quota): Quota | null {
    return this.core && (typeof what === 'string' ? this.core[what] : what);
  }

  #limiter(quota: Quota): RateLimiterMemory {
    const limiter =
      this.#limiters.get(quota) ??
      new RateLimiterMemory({ points: quota.count, duration: quota.minutes * 60 });
    this.#limiters.set(quota, limiter);
    return limiter;
  }
}
