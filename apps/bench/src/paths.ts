import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The real command, as it was last built. */
export const COMMAND = fileURLToPath(new URL('../../../bin/tumbletile.js', import.meta.url));

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'tumbletile-bench-'));
}
