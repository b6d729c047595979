import { median, quantile } from '../statistics.ts';
import type { Slice } from './drive.ts';
import type { Figure } from './report.ts';

export const cpuOf = (slice: Slice): number => slice.cpu;
export const latencyOf = (slice: Slice): number => median(slice.latencies);

/** A figure's median over the slices, and the median of its ratios to the slices paired with them. */
export function medianAndRatio(
  slices: readonly Slice[],
  base: readonly Slice[],
  figureOf: (slice: Slice) => number,
  unit: string,
): Figure {
  const ratios = slices.flatMap((slice, round) =>
    base[round] ? [figureOf(slice) / figureOf(base[round])] : [],
  );
  return { value: median(slices.map(figureOf)), unit, ratio: median(ratios) };
}

export function percentile(latencies: readonly number[], percent: number): Figure {
  return { value: quantile(latencies, percent / 100), unit: 'ms' };
}
