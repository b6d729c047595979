import type { Random } from '@tumbletile/engine';

/** Randomness for a local game, which nobody needs to verify. */
export const localRandom: Random = { below: (bound) => Math.floor(Math.random() * bound) };
