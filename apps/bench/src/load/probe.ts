import { Session } from 'node:inspector/promises';

export interface Reading {
  /** User and system time of the whole process, in microseconds. */
  cpu: number;
  rss: number;
  /** The JavaScript heap in use, and the buffers that hang off it. */
  heap: number;
  /** Worker threads that are running. */
  workers: number;
}

/** What is done before a reading. */
export type Tidying = keyof typeof TIDYINGS;

const TIDYINGS = {
  none: (): void => undefined,
  collect: (): void => globalThis.gc?.(),
  /** Also gives the emptied pages back to the system, as V8 does by itself in a process left idle. */
  async shrink(): Promise<void> {
    const session = new Session();
    session.connect();
    await session.post('HeapProfiler.collectGarbage');
    session.disconnect();
  },
};

let workers = 0;

// Loaded into each server before its own code, so that all are measured in the same way.
process.on('worker', (worker) => {
  workers++;
  worker.once('exit', () => workers--);
});
process.on('message', async (tidying: Tidying) => {
  await TIDYINGS[tidying]();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send?.({ cpu: user + system, rss, heap: heapUsed + external, workers } satisfies Reading);
});
process.on('disconnect', () => process.exit());
