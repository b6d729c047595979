export interface Reading {
  /** User and system time of the whole process, in microseconds. */
  cpu: number;
  rss: number;
  /** The JavaScript heap in use, and the buffers that hang off it. */
  heap: number;
}

// Loaded into each server before its own code, so that all are measured in the same way.
process.on('message', (collect) => {
  if (collect) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send?.({ cpu: user + system, rss, heap: heapUsed + external } satisfies Reading);
});
process.on('disconnect', () => process.exit());
