import type { ContenderName } from './contenders/index.ts';
import type { Schedule } from './drive.ts';

export interface Scale extends Schedule {
  /** Which servers `compare` and `crowd` measure, if not their usual ones. */
  servers?: ContenderName[];
  /** Moves a second, when they are paced. */
  rate: number;
  /** How long a new server is left alone before its memory is read. */
  idleMs: number;
  /** How long `crowd` and `slow-disk` measure each server, if not for their usual time. */
  seconds?: number;
  /** A number of rooms, matches or seconds, as it is for this run. */
  of(count: number): number;
}

export const FULL: Scale = {
  warmUpMs: 2000,
  rounds: 21,
  sliceMs: 300,
  rate: 1000,
  idleMs: 4000,
  of: (count) => count,
};

/** Proves that the benchmark still runs. Its figures mean nothing. */
export const QUICK: Scale = {
  warmUpMs: 50,
  rounds: 1,
  sliceMs: 150,
  rate: 50,
  idleMs: 0,
  of: (count) => Math.ceil(count / 250),
};
