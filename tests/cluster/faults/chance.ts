import { createHash } from 'node:crypto';

/** A number below the bound. */
export type Chance = (bound: number) => number;

export function seededChance(seed: string): Chance {
  let drawn = 0;
  return (bound) =>
    createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() % bound;
}
