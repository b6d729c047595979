import { median } from '../../statistics.ts';
import { startTumbletile } from '../contenders/tumbletile.ts';
import { finish, openTables, runSlice, type Slice } from '../drive.ts';
import { cpuOf, percentile } from '../figures.ts';
import { figure, megabytes, type Report } from '../report.ts';
import type { Scale } from '../scale.ts';
import { SEATS } from '../toy-game.ts';

const TARGET_MS = 50;

/**
 * Three minutes, which is long enough to meet the collections of the whole heap. Any refusal, closed
 * connection or missing update ends the run with an error.
 */
export async function crowd(scale: Scale): Promise<Report> {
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
  return {
    title: 'One node, a move every 2 s in each room, with no errors',
    head: ['Figure', 'Value'],
    rows: Object.entries({
      Players: figure(rooms * SEATS),
      Moves: figure(latencies.length),
      Median: percentile(latencies, 50),
      '99th percentile': percentile(latencies, 99),
      Slowest: percentile(latencies, 100),
      [`Moves over ${TARGET_MS} ms`]: figure(latencies.filter((time) => time > TARGET_MS).length),
      'Share of a core': figure((median(slices.map(cpuOf)) * rate) / 1e4, '%'),
      RSS: megabytes(rss),
    }),
  };
}
