export interface Reading {
  /** User and system time of the whole process, in microseconds. */
  cpu: number;
  rss: number;
  /** The JavaScript heap in use, and the buffers that hang off it. */
  heap: number;
  /** Worker threads that are running. */
  workers: number;
}

let workers = 0;

// Loaded into each server before its own code, so that all are measured in the same way.
process.on('worker', (worker) => {
  workers++;
  worker.once('exit', () => workers--);
});
process.on('message', (collect) => {
  if (collect) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send?.({ cpu: user + system, rss, heap: heapUsed + external, workers } satisfies Reading);
});
process.on('disconnect', () => process.exit());
