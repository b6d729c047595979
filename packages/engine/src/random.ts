export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

/** A match's random source. It can be resumed from its `counter`. */
export interface CountedRandom extends Random {
  readonly counter: number;
}

export interface Seed {
  /** 32 bytes, in hex. */
  secret: string;
  /** One for each seat at the start, empty where none was given. */
  nonces: readonly string[];
}

/** The first four bytes of HMAC-SHA256, as a big-endian number. The key is in hex. */
export type Hmac = (key: string, message: string) => number;

const RANGE = 2 ** 32;

/** Every die and shuffle of a match. docs/fairness.md specifies it for other verifiers. */
export function fairRandom(hmac: Hmac, seed: Seed, counter = 0): CountedRandom {
  const random = {
    counter,
    below(bound: number): number {
      // Values past the last whole multiple of the bound would favour the low results.
      const limit = RANGE - (RANGE % bound);
      for (;;) {
        const value = hmac(seed.secret, `${seed.nonces.join(',')}:${random.counter++}`);
        if (value < limit) return value % bound;
      }
    },
  };
  return random;
}

/** Quick and repeatable, and not secret: for bots, simulations and tests. This is SplitMix32. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return {
    below(bound) {
      state = (state + 0x9e3779b9) | 0;
      let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
      return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / RANGE) * bound);
    },
  };
}

/** Takes `count` items, one at a time, each from those that remain in their first order. */
export function sample<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const remaining = [...items];
  return Array.from({ length: count }).flatMap(() =>
    remaining.splice(random.below(remaining.length), 1),
  );
}
