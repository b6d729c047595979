import { closeSync, fsyncSync, openSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../paths.ts';
import { median } from '../statistics.ts';

/** The milliseconds that the disk takes to make one page durable: the least that a stored move can add. */
export function timeToSync(): number {
  const folder = scratchFolder();
  const file = openSync(join(folder, 'page'), 'w');
  const times = Array.from({ length: 200 }, (_, count) => {
    const began = performance.now();
    writeSync(file, Buffer.alloc(4096, count), 0, 4096, 0);
    fsyncSync(file);
    return performance.now() - began;
  });
  closeSync(file);
  rmSync(folder, { recursive: true });
  return median(times);
}
