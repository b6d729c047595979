import { readFileSync } from 'node:fs';
import { startPostgres } from '../../../../../tests/cluster/stack/postgres.ts';
import { quantile } from '../../statistics.ts';
import { openTumbletileTable, serve } from '../contenders/tumbletile.ts';
import { finish, openTables, runSlice } from '../drive.ts';
import { printTable } from '../figures.ts';
import type { Scale } from '../scale.ts';
import type { MeasuredServer } from '../measured-server.ts';
import { itemAt, type Table } from '../contender.ts';

const MICROSECONDS_PER_TICK = 10_000;

/** The processor time of a process and its children, the ended ones too, in microseconds. Linux only. */
function cpuOfProcessTree(pid: number | string): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  const own =
    fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) * MICROSECONDS_PER_TICK;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')
    .split(' ')
    .filter(Boolean);
  return children.reduce((sum, child) => sum + cpuOfProcessTree(child), own);
}

async function cpuOfAll(nodes: readonly MeasuredServer[]): Promise<number> {
  return (await Promise.all(nodes.map((node) => node.read()))).reduce(
    (sum, { cpu }) => sum + cpu,
    0,
  );
}

const LAYOUTS = [
  { label: 'One node', count: 1, split: false },
  { label: 'Two nodes, each room on one', count: 2, split: false },
  { label: 'Two nodes, every room on both', count: 2, split: true },
];

export async function postgres(scale: Scale): Promise<void> {
  const database = await startPostgres();
  const pid = database.server.pid ?? NaN;
  const rows: string[][] = [];
  try {
    for (const { label, count, split } of LAYOUTS) {
      const nodes = await Promise.all(
        Array.from({ length: count }, () => serve('--database-url', database.url)),
      );
      let rooms = 0;
      const openTable = (): Promise<Table> => {
        const room = rooms++;
        return openTumbletileTable(
          'snakes',
          (seat) => itemAt(nodes, (room + (split ? seat : 0)) % count).url,
        );
      };
      const stop = async (): Promise<void> =>
        void (await Promise.all(nodes.map((node) => node.stop())));
      const load = await openTables(
        { name: label, server: itemAt(nodes, 0), openTable, stop },
        scale.of(500),
      );
      await runSlice(load, scale.of(3000), scale.rate);

      const [nodesBefore, databaseBefore] = [await cpuOfAll(nodes), cpuOfProcessTree(pid)];
      const { latencies } = await runSlice(load, scale.of(15_000), scale.rate);
      const each = (cpu: number): string => `${(cpu / latencies.length).toFixed(0)} µs`;
      const at = (share: number): string => `${quantile(latencies, share).toFixed(1)} ms`;
      rows.push([
        label,
        each((await cpuOfAll(nodes)) - nodesBefore),
        each(cpuOfProcessTree(pid) - databaseBefore),
        at(0.5),
        at(0.99),
      ]);
      await finish([load]);
    }
  } finally {
    await database.close();
  }
  printTable(
    `On PostgreSQL, ${scale.rate} moves a second over ${scale.of(500)} rooms`,
    ['Layout', 'Nodes’ CPU a move', 'PostgreSQL’s CPU a move', 'Median', '99th percentile'],
    rows,
  );
}
