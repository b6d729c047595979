import { median } from '../../statistics.ts';
import { itemAt, type Contender } from '../contender.ts';
import { CONTENDERS, type ContenderName } from '../contenders/index.ts';
import {
  alternate,
  closeTables,
  finish,
  openTables,
  warmUp,
  type Load,
  type Slice,
} from '../drive.ts';
import { cpuOf, latencyOf, medianAndRatio, percentile } from '../figures.ts';
import { figure, type Figure, type Report } from '../report.ts';
import type { Scale } from '../scale.ts';
import { SEATS } from '../toy-game.ts';

interface Seated {
  load: Load;
  heap: Figure;
  rss: Figure;
}

/** Seats players who then do nothing, and gives what each adds to the server's memory. */
async function seatIdle(contender: Contender, scale: Scale): Promise<Seated> {
  const rooms = scale.of(500);
  // The first rooms also pay for compiling code and for growing the young heap, which happen once.
  const load = await openTables(contender, rooms);
  const before = await contender.server.read('shrink');
  const { tables } = await openTables(contender, 2 * rooms);
  const after = await contender.server.read('shrink');
  await closeTables(tables);
  const each = (bytes: number): Figure => figure(bytes / 1024 / tables.length / SEATS, 'KiB');
  return { load, heap: each(after.heap - before.heap), rss: each(after.rss - before.rss) };
}

/** Of all the moves together: one slice holds too few. */
function tailOf(slices: readonly Slice[]): Figure {
  return percentile(
    slices.flatMap(({ latencies }) => latencies),
    99,
  );
}

export async function compare(scale: Scale): Promise<Report> {
  // Bare socket.io comes first, as every ratio is to it.
  const names = new Set(['bare', ...(scale.servers ?? Object.keys(CONTENDERS))] as ContenderName[]);
  const contenders: Contender[] = [];
  for (const name of names) contenders.push(await CONTENDERS[name]());
  await Promise.all(contenders.map(({ server }) => server.waitUntilIdle(scale.idleMs)));
  const idle: Seated[] = [];
  for (const contender of contenders) idle.push(await seatIdle(contender, scale));
  const loads = idle.map(({ load }) => load);
  await warmUp(loads, scale);
  const paced = await alternate(loads, scale, scale.rate);
  for (const { tables } of loads) await closeTables(tables.splice(scale.of(100)));
  const flat = await alternate(loads, scale);
  await finish(loads);

  return {
    title: `Four-player Snakes and Ladders: ${scale.of(100)} rooms flat out, and ${scale.rate} moves a second over ${scale.of(500)} rooms`,
    head: [
      'Server',
      'CPU a move, flat out',
      'Moves a second',
      'CPU a move, paced',
      'Throw to all four, paced',
      'Its 99th percentile',
      'Bytes a move',
      'Heap an idle player',
      'RSS an idle player',
    ],
    rows: idle.map(({ load, heap, rss }, index) => {
      const [fast, steady] = [itemAt(flat, index), itemAt(paced, index)];
      return [
        load.contender.name,
        medianAndRatio(fast, itemAt(flat, 0), cpuOf, 'µs'),
        figure(median(fast.map(({ perSecond }) => perSecond))),
        medianAndRatio(steady, itemAt(paced, 0), cpuOf, 'µs'),
        medianAndRatio(steady, itemAt(paced, 0), latencyOf, 'ms'),
        tailOf(steady),
        figure(median(fast.map(({ bytes }) => bytes))),
        heap,
        rss,
      ];
    }),
  };
}
