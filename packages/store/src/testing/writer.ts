import { writeSync } from 'node:fs';
import { openSqlite } from '../sqlite/open.ts';

/**
 * A process for tests to kill, starve or back up. It writes to rooms A and B in step until it fails,
 * and prints each `seq` that was acknowledged.
 */
const { rooms } = await openSqlite(process.argv[2] ?? '');
const codes = ['A', 'B'];
for (const code of codes) await rooms.create(code, '1', [], 0);
// Nothing refers to the rest of the store now, and its lock has to outlast that.
await new Promise(setImmediate);
globalThis.gc?.();
await new Promise(setImmediate);
try {
  for (let seq = 1; ; seq += 10) {
    const entries = Array.from({ length: 10 }, (_, index) => String(seq + index + 1));
    await rooms.commit(codes.map((code) => ({ code, seq, entries, at: 0 })));
    writeSync(1, `${seq + 10}\n`);
  }
} catch (error) {
  writeSync(2, JSON.stringify([String(error), (await rooms.seqs(codes)).get('A')]));
}
