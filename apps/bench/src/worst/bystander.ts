// Plays a room of its own in a process of its own, so that it waits on nothing but the server.
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { openTumbletileTable } from '../load/contenders/tumbletile.ts';
import { closeTables } from '../load/drive.ts';

const WARM_UP_MOVES = 100;
const BETWEEN_MOVES_MS = 10;

process.on('disconnect', () => process.exit());
process.send?.('started');
for (;;) {
  const [url] = (await once(process, 'message')) as [string];
  const table = await openTumbletileTable('snakes', () => url);
  for (let moves = 0; moves < WARM_UP_MOVES; moves++) await table.move();
  const latencies: number[] = [];
  let stopped = false;
  process.once('message', () => (stopped = true)).send?.('playing');
  while (!stopped) {
    latencies.push(await table.move());
    await pause(BETWEEN_MOVES_MS);
  }
  await closeTables([table]);
  process.send?.(latencies);
}
