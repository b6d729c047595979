import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { constants, PerformanceObserver } from 'node:perf_hooks';
import { getHeapStatistics } from 'node:v8';

export interface Reading {
  /** User and system time of the whole process, in microseconds. */
  cpu: number;
  rss: number;
  /** The JavaScript heap in use, with the external buffers that it refers to. */
  heap: number;
  /** Worker threads that are running. */
  workers: number;
  /** Since `watch`: the longest that the event loop was held, and the largest that the heap was. */
  heldMs: number;
  peakHeap: number;
  /** Since `collections`: those of the whole heap, and the longest pause for one of any kind. */
  majorCollections: number;
  longestCollectionMs: number;
}

/** What is done before a reading. */
export type ReadingMode = keyof typeof PREPARATIONS;

const PREPARATIONS = {
  none: (): void => undefined,
  watch(): void {
    let last = ownTime();
    setInterval(() => {
      const now = ownTime();
      seen.heldMs = Math.max(seen.heldMs, now - last);
      seen.peakHeap = Math.max(seen.peakHeap, getHeapStatistics().used_heap_size);
      last = now;
    }, 1);
  },
  collections(): void {
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) {
        const { kind } = (entry as unknown as { detail: { kind: number } }).detail;
        if (kind === constants.NODE_PERFORMANCE_GC_MAJOR) seen.majorCollections++;
        seen.longestCollectionMs = Math.max(seen.longestCollectionMs, entry.duration);
      }
    }).observe({ entryTypes: ['gc'] });
  },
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
const seen = { heldMs: 0, peakHeap: 0, majorCollections: 0, longestCollectionMs: 0 };

/** The time, less what this thread has spent waiting for a processor. Only Linux tells that. */
function ownTime(): number {
  const [, waited] = readFileSync('/proc/thread-self/schedstat', 'ascii').split(' ');
  return performance.now() - Number(waited) / 1e6;
}

// Loaded into each server before its own code, so that all are measured in the same way.
process.on('worker', (worker) => {
  workers++;
  worker.once('exit', () => workers--);
});
process.on('message', async (mode: ReadingMode) => {
  await PREPARATIONS[mode]();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send?.({
    cpu: user + system,
    rss,
    heap: heapUsed + external,
    workers,
    ...seen,
  } satisfies Reading);
});
process.on('disconnect', () => process.exit());
