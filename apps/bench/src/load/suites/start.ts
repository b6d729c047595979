import { median } from '../../statistics.ts';
import { startTumbletile } from '../contenders/tumbletile.ts';
import { finish, openTables } from '../drive.ts';
import { figure, megabytes, type Report } from '../report.ts';
import type { Scale } from '../scale.ts';

export async function start(scale: Scale): Promise<Report> {
  const runs: { ms: number; rss: number }[] = [];
  for (let run = 0; run < scale.of(9); run++) {
    const load = await openTables(await startTumbletile('words'), 1);
    for (let move = 0; move < 40; move++) await load.tables[0]?.move();
    const { server } = load.contender;
    runs.push({ ms: server.startMs, rss: (await server.read()).rss });
    await finish([load]);
  }
  return {
    title: `Starting on an empty folder, the median of ${runs.length} starts`,
    head: ['Until /readyz answers', 'RSS once words have been judged'],
    rows: [
      [
        figure(median(runs.map(({ ms }) => ms)), 'ms'),
        megabytes(median(runs.map(({ rss }) => rss))),
      ],
    ],
  };
}
