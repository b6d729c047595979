import { median, quantile } from '../../statistics.ts';
import { startTumbletile } from '../contenders/tumbletile.ts';
import { finish, openTables, runSlice, type Slice } from '../drive.ts';
import { cpuOf, megabytes, printTable } from '../figures.ts';
import type { Scale } from '../scale.ts';
import { SEATS } from '../toy-game.ts';

const TARGET_MS = 50;

/**
 * Three minutes, which is long enough to meet the collections of the whole heap. Any refusal, closed
 * connection or missing update ends the run with an error.
 */
export async function crowd(scale: Scale): Promise<void> {
  const rooms = scale.of(2500);
  const rate = rooms / 2;
  const load = await openTables(await startTumbletile(), rooms);
  const slices: Slice[] = [];
  while (slices.length < scale.of(18)) {
    // While nothing is being timed, so that the generator's own pauses do not count as the server's.
    globalThis.gc?.();
    slices.push(await runSlice(load, scale.of(10) * 1000, rate));
  }
  const { rss } = await load.contender.server.read();
  await finish([load]);

  const latencies = slices.flatMap((slice) => slice.latencies);
  const tails = slices.map((slice) => quantile(slice.latencies, 0.99));
  const ms = (time: number): string => `${time.toFixed(1)} ms`;
  printTable(
    'One node, a move every 2 s in each room, with no errors',
    ['Figure', 'Value'],
    Object.entries({
      Players: rooms * SEATS,
      Moves: latencies.length,
      Median: ms(median(latencies)),
      '99th percentile': ms(quantile(latencies, 0.99)),
      Slowest: ms(quantile(latencies, 1)),
      [`Moves over ${TARGET_MS} ms`]: latencies.filter((time) => time > TARGET_MS).length,
      '99th percentile of each ten seconds': tails.map((tail) => tail.toFixed(0)).join(' '),
      'Share of a core': `${((median(slices.map(cpuOf)) * rate) / 1e4).toFixed(0)}%`,
      RSS: megabytes(rss),
    }),
  );
}
