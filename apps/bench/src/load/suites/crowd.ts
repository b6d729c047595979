import { startTumbletile } from '../contenders/tumbletile.ts';
import { finish, openTables, runSlice } from '../drive.ts';
import { megabytes, printTable, quantile } from '../figures.ts';
import type { Scale } from '../scale.ts';
import { SEATS } from '../toy-game.ts';

/** Any refusal, closed connection or missing update ends the run with an error. */
export async function crowd(scale: Scale): Promise<void> {
  const rooms = scale.of(2500);
  const load = await openTables(await startTumbletile(), rooms);
  const { latencies, cpu, perSecond } = await runSlice(load, scale.of(30) * 1000, rooms / 2);
  const { rss } = await load.contender.subject.read();
  await finish([load]);

  const at = (share: number): string => `${quantile(latencies, share).toFixed(1)} ms`;
  printTable(
    'One node, a move every 2 s in each room, with no errors',
    ['Players', 'Moves', 'Median', '99th percentile', 'Slowest', 'Share of a core', 'RSS'],
    [
      [
        rooms * SEATS,
        latencies.length,
        at(0.5),
        at(0.99),
        at(1),
        `${((cpu * perSecond) / 1e4).toFixed(0)}%`,
        megabytes(rss),
      ],
    ],
  );
}
