import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Scratch {
  path: string;
  remove(): void;
}

/** A new folder that the users whom PostgreSQL and nginx become can enter. */
export function createScratch(name: string): Scratch {
  const path = mkdtempSync(join(tmpdir(), `tumbletile-${name}-`));
  chmodSync(path, 0o711);
  const remove = (): void => {
    process.off('exit', remove);
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  };
  process.on('exit', remove);
  return { path, remove };
}
