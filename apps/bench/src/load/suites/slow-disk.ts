import { randomInt } from 'node:crypto';
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { scratchFolder } from '../../paths.ts';
import { quantile } from '../../statistics.ts';
import { itemAt } from '../contender.ts';
import { startTumbletile, type TumbletileTable } from '../contenders/tumbletile.ts';
import { finish, openTables, withTimeout, type Load } from '../drive.ts';
import { percentile } from '../figures.ts';
import { figure, sideBySide, type Cell, type Report } from '../report.ts';
import type { Scale } from '../scale.ts';
import { buildSlowSync } from '../slow-sync.ts';

const SYNC_MS = 30;
const PROBES_A_SECOND = 40;
/** Brisk play, so that a short run holds rematches and checkpoints. */
const LONGEST_THOUGHT_MS = 150;
const PERCENTILES = { median: 50, '99th percentile': 99, slowest: 100 };

type Rooms = Load<TumbletileTable> & { data: string };

async function openRooms(scale: Scale, env?: Record<string, string>): Promise<Rooms> {
  const data = scratchFolder();
  const contender = await startTumbletile('snakes', data, env);
  const [load] = await Promise.all([
    openTables(contender, scale.of(20)),
    contender.server.waitUntilIdle(scale.idleMs),
  ]);
  return { ...load, data };
}

async function timeToGet(url: string): Promise<number> {
  const began = performance.now();
  const response = await fetch(url, { headers: { accept: 'text/html,*/*' } });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return performance.now() - began;
}

/** Sends at random moments, and never waits for an answer first, so a stall counts for as long as it lasts. */
async function probe(until: number, send: () => Promise<number>): Promise<number[]> {
  const sent: Promise<number>[] = [];
  do {
    await pause((-Math.log(1 - Math.random()) * 1000) / PROBES_A_SECOND);
    sent.push(send());
  } while (performance.now() < until);
  return Promise.all(sent);
}

async function keepMoving(until: number, table: TumbletileTable): Promise<number[]> {
  const latencies: number[] = [];
  do {
    await pause(randomInt(LONGEST_THOUGHT_MS));
    latencies.push(await table.move());
  } while (performance.now() < until);
  return latencies;
}

/** SQLite changes the header of its write-ahead log when it starts the log again after a checkpoint. */
async function countCheckpoints(until: number, data: string): Promise<number> {
  const logs = readdirSync(data).filter((name) => name.endsWith('-wal'));
  const file = openSync(join(data, itemAt(logs, 0)), 'r');
  const headers = new Set<string>();
  do {
    const header = Buffer.alloc(32);
    if (readSync(file, header, 0, header.length, 0) > 0) headers.add(header.toString('hex'));
    await pause(100);
  } while (performance.now() < until);
  closeSync(file);
  return Math.max(0, headers.size - 1);
}

/** `countSyncs` is given for the slow disk. */
async function play(
  { contender, tables, data }: Rooms,
  ms: number,
  countSyncs?: () => number,
): Promise<Record<string, Cell>> {
  const get = (path: string) => () => timeToGet(contender.server.url + path);
  const matches = (): number => tables.reduce((sum, table) => sum + table.match(), 0);
  const [matchesBefore, syncsBefore] = [matches(), countSyncs?.() ?? 0];
  const until = performance.now() + ms;
  const [page, health, ready, chat, byTable, checkpoints] = await withTimeout(
    Promise.all([
      probe(until, get('/')),
      probe(until, get('/healthz')),
      probe(until, get('/readyz')),
      probe(until, () => itemAt(tables, randomInt(tables.length)).chat()),
      Promise.all(tables.map((table) => keepMoving(until, table))),
      countCheckpoints(until, data),
    ]),
    ms,
  );
  const moves = byTable.flat();
  const timed = {
    'A page': page,
    '`/healthz`': health,
    '`/readyz`': ready,
    'A chat message': chat,
    'A move': moves,
  };

  const figures: Record<string, Cell> = {};
  for (const [what, latencies] of Object.entries(timed)) {
    for (const [name, percent] of Object.entries(PERCENTILES))
      figures[`${what}, ${name}`] = percentile(latencies, percent);
  }
  figures.Moves = figure(moves.length);
  figures.Rematches = figure(matches() - matchesBefore);
  figures.Checkpoints = figure(checkpoints);
  if (!countSyncs) return figures;

  const syncs = countSyncs() - syncsBefore;
  if (syncs === 0) throw new Error('Moves were made, and no fsync was delayed.');
  figures['`fsync`s delayed'] = figure(syncs);
  for (const [name, percent] of Object.entries({ fastest: 0, ...PERCENTILES }))
    figures[`A move in \`fsync\`s, ${name}`] = figure(quantile(moves, percent / 100) / SYNC_MS);
  return figures;
}

export async function slowDisk(scale: Scale): Promise<Report> {
  const slowSync = buildSlowSync(SYNC_MS);
  if (!slowSync) {
    const title = 'The slow disk was not measured: it needs Linux and a C compiler named `cc`.';
    return { title, head: [], rows: [] };
  }
  const [normal, slow] = await Promise.all([openRooms(scale), openRooms(scale, slowSync.env)]);
  const ms = scale.of((scale.seconds ?? 30) * 1000);
  // The first requests of each kind pay for compiling their code.
  await Promise.all([play(normal, ms / 10), play(slow, ms / 10)]);
  const disks = new Map([
    ['This disk', await play(normal, ms)],
    [`Each \`fsync\` ${SYNC_MS} ms longer`, await play(slow, ms, slowSync.count)],
  ]);
  await finish([normal, slow]);
  slowSync.remove();
  return sideBySide(`${scale.of(20)} rooms playing for ${ms / 1000} s`, disks);
}
