import type { Plan } from './drive.ts';

export interface Scale extends Plan {
  peers: boolean;
  /** A number of rooms, matches or seconds, as it is for this run. */
  of(count: number): number;
}

export const FULL: Scale = { rounds: 9, sliceMs: 1500, peers: true, of: (count) => count };

/** Proves that the benchmark still runs. Its figures mean nothing. */
export const QUICK: Scale = {
  rounds: 1,
  sliceMs: 150,
  peers: false,
  of: (count) => Math.ceil(count / 250),
};
