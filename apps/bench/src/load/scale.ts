import type { Schedule } from './drive.ts';

export interface Scale extends Schedule {
  peers: boolean;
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
  rounds: 61,
  sliceMs: 300,
  peers: true,
  rate: 1000,
  idleMs: 4000,
  of: (count) => count,
};

/** Proves that the benchmark still runs. Its figures mean nothing. */
export const QUICK: Scale = {
  rounds: 1,
  sliceMs: 150,
  peers: false,
  rate: 50,
  idleMs: 0,
  of: (count) => Math.ceil(count / 250),
};
