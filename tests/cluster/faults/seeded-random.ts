import { createHash } from 'node:crypto';

/** A number below the bound. */
export type Random = (bound: number) => number;

export function seededRandom(seed: string): Random {
  let drawn = 0;
  return (bound) =>
    createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() % bound;
}
