import { randomInt } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Contender, Table } from './contender.ts';

const OPENED_AT_ONCE = 8;
const TIMEOUT_MS = 30_000;

/** A contender with its tables open. */
export interface Load<Opened extends Table = Table> {
  contender: Contender<Opened>;
  tables: Opened[];
}

/** The figures of one short run of play. */
export interface Slice {
  /** Of the server, in microseconds a move. */
  cpu: number;
  bytes: number;
  perSecond: number;
  latencies: number[];
}

export async function openTables<Opened extends Table>(
  contender: Contender<Opened>,
  count: number,
): Promise<Load<Opened>> {
  const tables: Opened[] = [];
  let left = count;
  const openMore = async (): Promise<void> => {
    while (left-- > 0) tables.push(await withTimeout(contender.openTable(), 0));
  };
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, openMore));
  return { contender, tables };
}

export async function closeTables(tables: readonly Table[]): Promise<void> {
  await Promise.all(tables.flatMap(({ sockets }) => sockets.map((webSocket) => webSocket.close())));
}

export async function finish(loads: readonly Load[]): Promise<void> {
  await Promise.all(
    loads.flatMap(({ contender, tables }) => [closeTables(tables), contender.stop()]),
  );
}

/** Rejects if the work is not done `TIMEOUT_MS` after it should be, which means that an update was lost. */
export async function withTimeout<Result>(work: Promise<Result>, ms: number): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new Error('A move did not reach all four players.')),
      ms + TIMEOUT_MS,
    );
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Each table moves again as soon as all its players have seen the last move. */
async function flatOut(
  tables: readonly Table[],
  until: number,
  latencies: number[],
): Promise<void> {
  await Promise.all(
    tables.map(async (table) => {
      while (performance.now() < until) latencies.push(await table.move());
    }),
  );
}

/** Moves fall due evenly, whatever the server does. One that has to wait for its table counts the wait. */
async function paced(
  tables: readonly Table[],
  until: number,
  latencies: number[],
  perSecond: number,
): Promise<void> {
  const began = performance.now();
  // A short slice does not reach every table, so each starts at another.
  const first = randomInt(tables.length);
  const queues = tables.map(() => Promise.resolve());
  for (let sent = 0; performance.now() < until; await pause(1)) {
    for (const due = ((performance.now() - began) * perSecond) / 1000; sent < due; sent++) {
      const [index, asked] = [(first + sent) % tables.length, performance.now()];
      queues[index] = (async () => {
        await queues[index];
        const waited = performance.now() - asked;
        latencies.push(waited + ((await tables[index]?.move()) ?? 0));
      })();
    }
  }
  await Promise.all(queues);
}

/** Plays for a while, flat out or at a rate, and measures it. */
export async function runSlice(
  { contender, tables }: Load,
  ms: number,
  perSecond?: number,
): Promise<Slice> {
  const received = (): number =>
    tables.flatMap(({ sockets }) => sockets).reduce((sum, { bytes }) => sum + bytes, 0);
  const latencies: number[] = [];
  const [bytes, { cpu }, began] = [received(), await contender.server.read(), performance.now()];
  const until = began + ms;
  await withTimeout(
    perSecond ? paced(tables, until, latencies, perSecond) : flatOut(tables, until, latencies),
    ms,
  );
  const seconds = (performance.now() - began) / 1000;
  const moves = latencies.length;
  return {
    cpu: ((await contender.server.read()).cpu - cpu) / moves,
    bytes: (received() - bytes) / moves,
    perSecond: moves / seconds,
    latencies,
  };
}

export interface Schedule {
  warmUpMs: number;
  rounds: number;
  sliceMs: number;
}

/** Plays flat out until the servers have compiled their code, and their rooms are well under way. */
export async function warmUp(loads: readonly Load[], { warmUpMs }: Schedule): Promise<void> {
  for (const load of loads) {
    for (let move = 0; move < (load.contender.movesAhead ?? 0); move++)
      await withTimeout(Promise.all(load.tables.map((table) => table.move())), 0);
    await runSlice(load, warmUpMs);
  }
}

/** The loads take turns, so that drift in the machine's speed affects all alike. Gives each one's slices. */
export async function alternate(
  loads: readonly Load[],
  { rounds, sliceMs }: Schedule,
  perSecond?: number,
): Promise<Slice[][]> {
  const slices = loads.map((): Slice[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, load] of loads.entries())
      slices[index]?.push(await runSlice(load, sliceMs, perSecond));
  }
  return slices;
}
