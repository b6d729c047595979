// Sends the costliest requests that the limits allow, and measures the delay in an unrelated room.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { startTestServer, TestClients } from '@tumbletile/server/testing';
import { serve } from '../load/contenders/tumbletile.ts';
import { MeasuredServer } from '../load/measured-server.ts';
import { markdown } from '../load/report.ts';
import { COMMAND, scratchFolder } from '../paths.ts';
import { median } from '../statistics.ts';
import { ADMIN_TOKEN, count, inTurn, type WorstCase } from './case.ts';
import { CORE_CASES } from './core-cases.ts';
import { FEATURE_CASES } from './feature-cases.ts';

type Play = Awaited<ReturnType<WorstCase['prepare']>>;
type Figures = Record<'done' | 'asked' | 'heldMs' | 'slowestMs' | 'cpuMs' | 'heap', number>;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' }, size: { type: 'string' } },
});
const sizes = values.size ? [Number(values.size)] : [1, 10];
const cases = [...CORE_CASES, ...FEATURE_CASES].filter(
  ({ name }) => positionals.length === 0 || positionals.some((part) => name(1).includes(part)),
);

const bystander = fork(new URL('bystander.ts', import.meta.url));
async function askBystander(message: string): Promise<unknown> {
  bystander.send(message);
  return (await once(bystander, 'message'))[0];
}

function copyOf(folder: string): string {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function measure(prepared: string, play: Play): Promise<Figures> {
  const data = copyOf(prepared);
  const flags = ['--host', '127.0.0.1', '--data', data, '--admin-token', ADMIN_TOKEN];
  const server = await MeasuredServer.start(
    ['--max-old-space-size=256', COMMAND, 'serve', ...flags],
    '/readyz',
  );
  const clients = new TestClients(server.url);
  try {
    await askBystander(server.url);
    const before = await server.read('watch');
    const outcomes = await play(clients);
    const slowestMs = Math.max(...((await askBystander('stop')) as number[]));
    const { cpu, heldMs, peakHeap } = await server.read();
    return {
      done: outcomes.filter(Boolean).length,
      asked: outcomes.length,
      heldMs,
      slowestMs,
      cpuMs: (cpu - before.cpu) / 1000,
      heap: peakHeap,
    };
  } finally {
    clients.closeDevices();
    await server.stop();
    rmSync(data, { recursive: true });
  }
}

async function rowOf({ name, prepare }: WorstCase, size: number, base: string): Promise<string[]> {
  const data = copyOf(base);
  const server = await startTestServer({ data });
  const play = await prepare(server, size);
  await server.close();
  const runs = await inTurn(Number(values.runs), () => measure(data, play));
  rmSync(data, { recursive: true });
  const middle = (figure: keyof Figures): number => median(runs.map((run) => run[figure]));
  const ms = (figure: keyof Figures): string => `${count(Math.round(middle(figure)))} ms`;
  const done = `${count(middle('done'))} of ${count(middle('asked'))}`;
  const heap = `${Math.round(middle('heap') / 1e6)} MB`;
  return [name(size), done, ms('heldMs'), ms('slowestMs'), ms('cpuMs'), heap];
}

bystander.on('exit', (status) => process.exit(status ?? 1));
await once(bystander, 'message');
// A server on new data makes its puzzles, which would be counted against the first seconds of each case.
const base = scratchFolder();
const first = await serve('--data', base);
await first.waitUntilIdle(4000);
await first.stop();

for (const size of sizes) {
  const rows: string[][] = [];
  for (const worstCase of cases) {
    rows.push(await rowOf(worstCase, size, base));
    console.error(`Played: ${rows.at(-1)?.join(' | ')}`);
  }
  const title = size === 1 ? 'At the usual size' : `At ${size} times the usual size`;
  const head = ['Case', 'Carried out', 'Loop held', 'Bystander’s slowest move', 'CPU', 'Peak heap'];
  console.log(markdown([{ title, head, rows }]));
}
rmSync(base, { recursive: true });
bystander.disconnect();
