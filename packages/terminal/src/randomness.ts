import type { Random } from '@tumbletile/engine';

/** Chance for a game on one keyboard, where there is no server to distrust. */
export const localRandom: Random = { below: (bound) => Math.floor(Math.random() * bound) };
