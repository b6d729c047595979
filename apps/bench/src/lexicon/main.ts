import { execFileSync } from 'node:child_process';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadAccepted } from '@tumbletile/lexicon';
import { scratchFolder } from '../paths.ts';
import type { Measures } from './measures.ts';

const SCALES = [1, 10];
/** A larger list that costs more than this many times its share is not in proportion. */
const TOLERANCE = 2;

/** Each list is measured in a process of its own, so that peak memory is that list's alone. */
function measure(...file: string[]): Measures {
  const script = fileURLToPath(new URL('measures.ts', import.meta.url));
  const output = execFileSync(process.execPath, [
    ...process.execArgv,
    '--expose-gc',
    script,
    ...file,
  ]);
  return JSON.parse(output.toString()) as Measures;
}

/** The words again under other alphabets, so that the copies share no more than real words do. */
function enlarged(words: readonly string[], scale: number): string {
  const text = Buffer.from(`${words.join('\n')}\n`);
  const shifted = (shift: number): string =>
    text.map((byte) => (byte < 65 ? byte : 65 + ((byte - 65 + shift) % 26))).toString();
  return Array.from({ length: scale }, (_, shift) => shifted(shift)).join('');
}

const words = [...loadAccepted().words()];
const folder = scratchFolder();
try {
  const rows: Record<string, Measures> = { 'built in': measure() };
  const files = SCALES.map((scale) => {
    const file = join(folder, `${scale}.txt`);
    writeFileSync(file, enlarged(words, scale));
    return (rows[`file of ${(statSync(file).size / 1e6).toFixed(1)} MB`] = measure(file));
  });
  console.table(rows);
  const [small, large] = files;
  for (const cost of ['load ms', 'peak MB', 'kept MB'] as const) {
    if (!small || !large) break;
    const growth = large[cost] / small[cost];
    const share = large.words / small.words;
    console.log(
      `${cost}: ${growth.toFixed(1)} times as much for ${share.toFixed(1)} times the words`,
    );
    if (growth > share * TOLERANCE) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
