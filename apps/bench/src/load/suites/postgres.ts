import { readFileSync } from 'node:fs';
import { startPostgres } from '../../../../../tests/cluster/stack/postgres.ts';
import { openTumbletileTable, serve } from '../contenders/tumbletile.ts';
import { finish, openTables, runSlice } from '../drive.ts';
import { percentile } from '../figures.ts';
import { figure, type Cell, type Report } from '../report.ts';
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

export async function postgres(scale: Scale): Promise<Report> {
  const database = await startPostgres();
  const pid = database.server.pid ?? NaN;
  const rows: Cell[][] = [];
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
      const each = (cpu: number): Cell => figure(cpu / latencies.length, 'µs');
      rows.push([
        label,
        each((await cpuOfAll(nodes)) - nodesBefore),
        each(cpuOfProcessTree(pid) - databaseBefore),
        percentile(latencies, 50),
        percentile(latencies, 99),
      ]);
      await finish([load]);
    }
  } finally {
    await database.close();
  }
  return {
    title: `On PostgreSQL, ${scale.rate} moves a second over ${scale.of(500)} rooms`,
    head: ['Layout', 'Nodes’ CPU a move', 'PostgreSQL’s CPU a move', 'Median', '99th percentile'],
    rows,
  };
}
