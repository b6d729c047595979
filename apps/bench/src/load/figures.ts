import { median } from '../statistics.ts';
import type { Slice } from './drive.ts';

export const cpuOf = (slice: Slice): number => slice.cpu;
export const latencyOf = (slice: Slice): number => median(slice.latencies);

/** A figure's median over the slices, and the median of its ratios to the slices paired with them. */
export function medianAndRatio(
  slices: readonly Slice[],
  base: readonly Slice[],
  figure: (slice: Slice) => number,
  unit: string,
): string {
  const ratios = slices.flatMap((slice, round) =>
    base[round] ? [figure(slice) / figure(base[round])] : [],
  );
  return `${Number(median(slices.map(figure)).toPrecision(3))} ${unit} (${median(ratios).toFixed(2)}×)`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(0)} MB`;
}

/** Prints a Markdown table. */
export function printTable(
  title: string,
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}
