import { readFileSync } from 'node:fs';
import { addDays, currentDates } from '@tumbletile/daily/rules';
import { setPuzzle } from '@tumbletile/daily/server/testing/puzzles.ts';
import { featureTables } from '@tumbletile/server';
import { openPostgres } from '@tumbletile/store';
import { startPostgres, type Postgres } from '../../../../../tests/cluster/stack/postgres.ts';
import { itemAt, type Table } from '../contender.ts';
import { openTumbletileTable, serve } from '../contenders/tumbletile.ts';
import { finish, openTables, runSlice, warmUp, type Load, type Slice } from '../drive.ts';
import { cpuOf, medianAndRatio, percentile } from '../figures.ts';
import type { MeasuredServer } from '../measured-server.ts';
import { figure, type Report } from '../report.ts';
import type { Scale } from '../scale.ts';

const LAYOUTS = [
  { label: 'One node', count: 1, split: false },
  { label: 'Four nodes, each room on one', count: 4, split: false },
  { label: 'Two nodes, every room on both', count: 2, split: true },
];

/** Each node has the same load in every layout, as a busier one stores more moves in a commit. */
const FOR_EACH_NODE = { rooms: 100, shareOfRate: 1 / 5 };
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

interface Cluster {
  load: Load;
  nodes: MeasuredServer[];
  database: Postgres;
  /** PostgreSQL's time is that of the whole slice. It is counted too coarsely for a median. */
  slices: (Slice & { databaseCpu: number })[];
}

/** Otherwise each node would spend its first seconds making the daily puzzles. */
async function givePuzzles({ url }: Postgres): Promise<void> {
  const store = await openPostgres(url, featureTables());
  for (const date of currentDates(Date.now()))
    for (const days of [0, 1]) await setPuzzle(store, addDays(date, days), ['TILE']);
  await store.close();
}

async function startCluster(
  { label, count, split }: (typeof LAYOUTS)[number],
  database: Postgres,
  scale: Scale,
): Promise<Cluster> {
  await givePuzzles(database);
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
    { name: label, server: itemAt(nodes, 0), movesAhead: 40, openTable, stop },
    count * scale.of(FOR_EACH_NODE.rooms),
  );
  return { load, nodes, database, slices: [] };
}

async function measure(
  { load, nodes, database, slices }: Cluster,
  ms: number,
  rate: number,
): Promise<void> {
  const read = async (): Promise<[nodes: number, database: number]> => [
    (await Promise.all(nodes.map((node) => node.read()))).reduce((sum, { cpu }) => sum + cpu, 0),
    cpuOfProcessTree(database.server.pid ?? NaN),
  ];
  const before = await read();
  const slice = await runSlice(load, ms, rate * nodes.length);
  const after = await read();
  const cpu = (after[0] - before[0]) / slice.latencies.length;
  slices.push({ ...slice, cpu, databaseCpu: after[1] - before[1] });
}

/** The layouts take turns, each on its own PostgreSQL, so that the machine's drift affects all alike. */
export async function postgres(scale: Scale): Promise<Report> {
  const rate = scale.rate * FOR_EACH_NODE.shareOfRate;
  const databases = await Promise.all(LAYOUTS.map(() => startPostgres()));
  const clusters: Cluster[] = [];
  try {
    for (const [index, layout] of LAYOUTS.entries())
      clusters.push(await startCluster(layout, itemAt(databases, index), scale));
    await warmUp(
      clusters.map(({ load }) => load),
      { ...scale, warmUpMs: scale.sliceMs },
    );
    for (let round = 0; round < scale.rounds; round++)
      for (const cluster of clusters) await measure(cluster, 2 * scale.sliceMs, rate);
  } finally {
    await finish(clusters.map(({ load }) => load));
    await Promise.all(databases.map((database) => database.close()));
  }
  return {
    title: `On PostgreSQL, ${rate} moves a second over ${scale.of(FOR_EACH_NODE.rooms)} rooms for each node`,
    head: ['Layout', 'Nodes’ CPU a move', 'PostgreSQL’s CPU a move', 'Median', '99th percentile'],
    rows: clusters.map(({ load, slices }) => {
      const latencies = slices.flatMap((slice) => slice.latencies);
      return [
        load.contender.name,
        medianAndRatio(slices, itemAt(clusters, 0).slices, cpuOf, 'µs'),
        figure(
          slices.reduce((sum, { databaseCpu }) => sum + databaseCpu, 0) / latencies.length,
          'µs',
        ),
        percentile(latencies, 50),
        percentile(latencies, 99),
      ];
    }),
  };
}
