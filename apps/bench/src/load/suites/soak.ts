import { openTumbletileTable, startTumbletile } from '../contenders/tumbletile.ts';
import { closeTables, finish, openTables, runSlice } from '../drive.ts';
import { figure, megabytes, type Cell, type Report } from '../report.ts';
import type { Scale } from '../scale.ts';

/** Rooms of both games come and go: each second, a twentieth of them are abandoned for new ones. */
export async function soak(scale: Scale): Promise<Report> {
  const base = await startTumbletile();
  let opened = 0;
  const contender = {
    ...base,
    openTable: () => openTumbletileTable(opened++ % 2 ? 'words' : 'snakes', () => base.server.url),
  };
  const load = await openTables(contender, scale.of(200));
  const began = performance.now();
  const rows: Cell[][] = [];
  let moves = 0;

  for (let minute = 1; minute <= scale.of(10); minute++) {
    while (performance.now() - began < scale.of(60_000) * minute) {
      moves += (await runSlice(load, scale.of(1000), scale.rate)).latencies.length;
      await closeTables(load.tables.splice(0, scale.of(10)));
      load.tables.push(...(await openTables(contender, scale.of(10))).tables);
    }
    const { heap, rss } = await base.server.read('collect');
    rows.push([
      figure((performance.now() - began) / 1000),
      figure(opened),
      figure(moves),
      megabytes(heap),
      megabytes(rss),
    ]);
  }
  await finish([load]);
  return {
    title: 'A soak',
    head: ['Seconds', 'Rooms so far', 'Moves so far', 'Heap', 'RSS'],
    rows,
  };
}
