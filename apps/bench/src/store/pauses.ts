import { rmSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { listQueries } from '@tumbletile/classroom/server/list-queries.ts';
import { featureTables } from '@tumbletile/server';
import { openSqlite, type FinishedMatch, type Store } from '@tumbletile/store';
import { scratchFolder } from '../paths.ts';
import { median } from '../statistics.ts';

const YEARS_LATER = 1000 * 24 * 60 * 60 * 1000;
const RUNS = 3;
const BETWEEN_MOVES_MS = 5;

/** Fills a store, and gives the job to be timed. */
type Case = (store: Store, size: number) => Promise<() => Promise<unknown>>;

const entries = (count: number): string[] => Array<string>(count).fill('x'.repeat(150));
function replay(id: string, match: number, length: number): FinishedMatch {
  return { id, match, replay: 'x'.repeat(length), publicFrom: 0, owner: null };
}

const manyRooms: Case = async (store, size) => {
  for (let room = 0; room < size; room++) {
    const code = (Math.imul(room, 2_654_435_761) >>> 0).toString(36);
    await store.guests.create(code, code, 0);
    await store.rooms.create(code, '', [code], 0);
    const finished = [replay(code, 1, 10_000)];
    await store.rooms.commit([{ code, seq: 1, entries: entries(100), at: 0, finished }]);
  }
  return () => store.sweep(YEARS_LATER);
};

const longRoom: Case = async (store, size) => {
  await store.rooms.create('A', '', [], 0);
  await store.rooms.commit([{ code: 'A', seq: 1, entries: entries(size), at: 0 }]);
  return async () => {
    await store.rooms.commit([{ code: 'A', seq: size + 1, entries: [''], base: size + 2, at: 0 }]);
    await store.sweep(YEARS_LATER);
  };
};

const classResults: Case = async (store, size) => {
  await store.rooms.create('A', '', [], 0);
  for (let seq = 1; seq <= size; seq++) {
    const finished = [replay(`${seq}`, seq, 1_000_000)];
    await store.rooms.commit([{ code: 'A', seq, entries: entries(1), at: 0, finished }]);
  }
  return () => store.rooms.forgetPast('A');
};

const guestWithLists: Case = async (store, size) => {
  await store.guests.create('ann', 'token', 0);
  const words = Array<string>(500).fill('X'.repeat(30));
  for (let list = 0; list < size; list++)
    await listQueries(store).save({ id: `${list}`, owner: 'ann', title: '', words }, 0);
  return () => store.guests.delete('ann');
};

/** Times a job, and the slowest move that another room stores meanwhile. */
async function measure(fill: Case, size: number): Promise<{ pause: number; total: number }> {
  const folder = scratchFolder();
  const store = await openSqlite(folder, featureTables());
  try {
    const job = await fill(store, size);
    await store.rooms.create('OTHER', '', [], YEARS_LATER);
    // Or the first slice would pay for writing out what the filling left.
    await store.scrub();
    const start = performance.now();
    let [pause, done] = [0, false];
    const running = job().finally(() => (done = true));
    for (let seq = 1; !done; seq++) {
      const due = performance.now() + BETWEEN_MOVES_MS;
      await wait(BETWEEN_MOVES_MS);
      await store.rooms.commit([{ code: 'OTHER', seq, entries: entries(1), at: YEARS_LATER }]);
      pause = Math.max(pause, performance.now() - due);
    }
    await running;
    return { pause, total: performance.now() - start };
  } finally {
    await store.close();
    rmSync(folder, { recursive: true });
  }
}

const CASES: [name: string, Case, usual: number][] = [
  ['Rooms expire, each with a guest and a replay', manyRooms, 500],
  ['A room of this many moves is reset, then expires', longRoom, 20_000],
  ['A class deletes its rounds of 1 MB', classResults, 50],
  ['A guest with lists of 16 KB is deleted', guestWithLists, 20],
];

const table = [];
for (const [job, fill, usual] of CASES) {
  for (const size of [usual, 10 * usual]) {
    const runs: { pause: number; total: number }[] = [];
    for (let run = 0; run < RUNS; run++) runs.push(await measure(fill, size));
    const ms = (figure: 'pause' | 'total'): number =>
      Math.round(median(runs.map((run) => run[figure])));
    table.push({ job, size, 'slowest move, ms': ms('pause'), 'in all, ms': ms('total') });
  }
}
console.table(table);
