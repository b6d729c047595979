import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { openSqlite, type RoomLog } from '@tumbletile/store';
import { scratchFolder } from '../paths.ts';
import { median } from '../statistics.ts';

type Writer = Pick<RoomLog, 'create' | 'commit'>;

const ENTRY = 'x'.repeat(150);
const ROUNDS = 3;
const BATCHES = [1, 10, 100];

/** Plays round the live rooms, and gives the CPU for each move in µs, the kernel's included. */
async function player(log: Writer, live: number): Promise<(batch: number) => Promise<number>> {
  const rooms = Array.from({ length: live }, (_, index) => ({ code: codeOf(-index - 1), seq: 1 }));
  for (const { code } of rooms) await log.create(code, ENTRY, [], 0);
  let next = 0;
  return async (batch) => {
    const moves = Math.min(500 * batch, 10_000);
    const start = process.cpuUsage();
    for (let made = 0; made < moves; made += batch) {
      const turn = rooms.slice(next, next + batch);
      next = next + 2 * batch > live ? 0 : next + batch;
      await log.commit(turn.map((room) => ({ ...room, entries: [ENTRY], at: 0 })));
      for (const room of turn) room.seq++;
    }
    const { user, system } = process.cpuUsage(start);
    return (user + system) / moves;
  };
}

/** Scattered, as real codes are. */
function codeOf(index: number): string {
  return (Math.imul(index, 2_654_435_761) >>> 0).toString(36);
}

async function fill(log: Writer, matches: number): Promise<void> {
  for (let index = 0; index < matches; index++) await log.create(codeOf(index), ENTRY, [], 0);
  const replay = ENTRY.repeat(10);
  for (let first = 0; first < matches; first += 1000) {
    const codes = Array.from({ length: 1000 }, (_, index) => codeOf(first + index));
    const ending = { match: 1, replay, publicFrom: 0, owner: null };
    await log.commit(
      codes.map((code) => ({
        code,
        seq: 1,
        entries: [ENTRY],
        at: 0,
        finished: [{ id: code, ...ending }],
      })),
    );
  }
}

const folder = scratchFolder();
try {
  const open = async (name: string): Promise<Writer> =>
    (await openSqlite(join(folder, name))).rooms;
  const full = await open('full');
  await fill(full, 100_000);
  const players = Object.entries({
    '250 rooms': await player(await open('small'), 250),
    '2,500 rooms': await player(await open('large'), 2500),
    '2,500 rooms, 100,000 finished': await player(full, 2500),
  });

  const table: Record<string, Record<string, number>> = {};
  for (const batch of BATCHES) {
    for (const [name, play] of players) {
      const costs = [];
      for (let round = 0; round < ROUNDS; round++) costs.push(await play(batch));
      (table[name] ??= {})[`${batch} a commit`] = Math.round(median(costs));
    }
  }
  console.log('CPU for each durable move on SQLite, in µs');
  console.table(table);
} finally {
  rmSync(folder, { recursive: true });
}
