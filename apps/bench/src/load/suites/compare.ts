import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { median } from '../../statistics.ts';
import { startBare } from '../contenders/bare.ts';
import { startBoardgame } from '../contenders/boardgame.ts';
import { startColyseus } from '../contenders/colyseus.ts';
import { startTumbletile } from '../contenders/tumbletile.ts';
import { alternate, closeTables, finish, openTables, type Load } from '../drive.ts';
import { cpuOf, latencyOf, medianAndRatio } from '../figures.ts';
import { figure, type Report } from '../report.ts';
import type { Scale } from '../scale.ts';
import type { Contender } from '../contender.ts';
import { SEATS } from '../toy-game.ts';

const PEERS = new URL('../../../peers/', import.meta.url);

function installPeers(): void {
  if (existsSync(new URL('node_modules', PEERS))) return;
  const { status } = spawnSync('npm ci --ignore-scripts', {
    cwd: PEERS,
    stdio: 'inherit',
    shell: true,
  });
  if (status !== 0) throw new Error('The peers could not be installed.');
}

/** Seats players who then do nothing, and gives what each adds to the server's memory. */
async function seatIdle(
  contender: Contender,
  scale: Scale,
): Promise<{ load: Load; memory: string }> {
  const rooms = scale.of(500);
  await contender.server.waitUntilIdle(scale.idleMs);
  // The first rooms also pay for compiling code and for growing the young heap, which happen once.
  const load = await openTables(contender, rooms);
  const before = await contender.server.read('shrink');
  const { tables } = await openTables(contender, 2 * rooms);
  const after = await contender.server.read('shrink');
  await closeTables(tables);
  const each = (bytes: number): string => (bytes / 1024 / tables.length / SEATS).toFixed(1);
  return { load, memory: `${each(after.heap - before.heap)} / ${each(after.rss - before.rss)}` };
}

export async function compare(scale: Scale): Promise<Report> {
  if (scale.peers) installPeers();
  const idle: { load: Load; memory: string }[] = [];
  for (const start of [
    startBare,
    startTumbletile,
    ...(scale.peers ? [startColyseus, startBoardgame] : []),
  ]) {
    idle.push(await seatIdle(await start(), scale));
  }
  const loads = idle.map(({ load }) => load);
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
      'Bytes a move',
      'KiB an idle player, heap / RSS',
    ],
    rows: idle.map(({ load, memory }, index) => {
      const [fast = [], steady = []] = [flat[index], paced[index]];
      return [
        load.contender.name,
        medianAndRatio(fast, flat[0] ?? [], cpuOf, 'µs'),
        figure(median(fast.map(({ perSecond }) => perSecond))),
        medianAndRatio(steady, paced[0] ?? [], cpuOf, 'µs'),
        medianAndRatio(steady, paced[0] ?? [], latencyOf, 'ms'),
        figure(median(fast.map(({ bytes }) => bytes))),
        memory,
      ];
    }),
  };
}
