import { refuse, type Refusal } from '@tumbletile/protocol';
import { RateLimiterMemory } from 'rate-limiter-flexible';

export interface Rate {
  burst: number;
  perSecond: number;
}

export interface Quota {
  count: number;
  minutes: number;
}

export type Counted = 'guests' | 'rooms' | 'lists' | 'wrongCodes' | 'requests';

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
    guests: { count: 400, minutes: 5 },
    rooms: { count: 400, minutes: 5 },
    lists: { count: 100, minutes: 5 },
    wrongCodes: { count: 200, minutes: 5 },
    requests: { count: 10_000, minutes: 5 },
  },
};

export const NO_RATE_LIMITS: Limits = {
  ...USUAL_LIMITS,
  movesPerSeat: null,
  commands: null,
  talk: null,
  perAddress: null,
};

const NOUNS: Record<Counted, string> = {
  guests: 'new guests',
  rooms: 'new rooms',
  lists: 'new lists',
  wrongCodes: 'wrong codes',
  requests: 'requests',
};

function tooMany(what: Counted, msLeft: number): Refusal {
  return refuse(
    'rate-limited',
    `Too many ${NOUNS[what]} from your address. Try again in ${Math.ceil(msLeft / 1000)} s.`,
  );
}

/** Counts what each address does on this node. */
export class Quotas {
  readonly #limiters = new Map<string, RateLimiterMemory>();

  constructor(quotas: Limits['perAddress']) {
    for (const [what, { count, minutes }] of Object.entries(quotas ?? {})) {
      this.#limiters.set(what, new RateLimiterMemory({ points: count, duration: minutes * 60 }));
    }
  }

  /** Counts one, and refuses it if it is one too many. */
  async take(what: Counted, address: string): Promise<Refusal | null> {
    const limiter = this.#limiters.get(what);
    const used = await limiter?.penalty(address);
    return limiter && used && used.consumedPoints > limiter.points
      ? tooMany(what, used.msBeforeNext)
      : null;
  }

  /** Refuses if the quota is used up, and counts nothing. */
  async check(what: Counted, address: string): Promise<Refusal | null> {
    const used = await this.#limiters.get(what)?.get(address);
    return used && used.remainingPoints === 0 && used.msBeforeNext > 0
      ? tooMany(what, used.msBeforeNext)
      : null;
  }
}
