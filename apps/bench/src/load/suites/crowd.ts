import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import type { Contender } from '../contender.ts';
import { CONTENDERS, type ContenderName } from '../contenders/index.ts';
import { finish, openTables, runSlice, warmUp } from '../drive.ts';
import { percentile } from '../figures.ts';
import { figure, megabytes, sideBySide, type Cell, type Report } from '../report.ts';
import type { Scale } from '../scale.ts';
import { SEATS } from '../toy-game.ts';

const USUAL: ContenderName[] = ['tumbletile', 'bare', 'colyseus-sqlite'];
const TARGET_MS = 50;
/** Long enough for Tumbletile to collect its whole heap. */
const SECONDS = 180;
/** A slice is too short for the generator to need a collection of its whole heap. */
const SLICE_MS = 10_000;

/** Any refusal, closed connection or missing update ends the run with an error. */
async function measure(
  contender: Contender,
  scale: Scale,
  ms: number,
): Promise<Record<string, Cell>> {
  const { server } = contender;
  const rooms = scale.of(2500);
  const load = await openTables(contender, rooms);
  await warmUp([load], scale);

  const slices = Math.ceil(ms / SLICE_MS);
  const latencies: number[][] = [];
  let generatorPause = 0;
  const before = await server.read('collections');
  while (latencies.length < slices) {
    // While nothing is being timed, so that the generator's own pauses do not count as the server's.
    globalThis.gc?.();
    await pause(scale.sliceMs);
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    latencies.push((await runSlice(load, ms / slices, rooms / 2)).latencies);
    delay.disable();
    generatorPause = Math.max(generatorPause, delay.max / 1e6);
  }
  const after = await server.read();
  const { heap } = await server.read('collect');
  await finish([load]);

  const moves = latencies.flat();
  const cpu = after.cpu - before.cpu;
  return {
    Players: figure(rooms * SEATS),
    Moves: figure(moves.length),
    Median: percentile(moves, 50),
    '99th percentile': percentile(moves, 99),
    Slowest: percentile(moves, 100),
    [`Moves over ${TARGET_MS} ms`]: figure(moves.filter((time) => time > TARGET_MS).length),
    'CPU a move': figure(cpu / moves.length, 'µs'),
    'Share of a core': figure(cpu / ms / 10, '%'),
    'Heap, once collected': megabytes(heap),
    RSS: megabytes(after.rss),
    'Major collections': figure(after.majorCollections),
    'Longest pause to collect': figure(after.longestCollectionMs, 'ms'),
    'The generator’s longest pause': figure(generatorPause, 'ms'),
  };
}

/** One server after another, since two such crowds do not fit on a core. */
export async function crowd(scale: Scale): Promise<Report> {
  const ms = scale.of((scale.seconds ?? SECONDS) * 1000);
  const servers = new Map<string, Record<string, Cell>>();
  for (const name of scale.servers ?? USUAL) {
    const contender = await CONTENDERS[name]();
    servers.set(contender.name, await measure(contender, scale, ms));
  }
  return sideBySide(`A move every 2 s in each room for ${ms / 1000} s, with no errors`, servers);
}
