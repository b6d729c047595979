import { spawnSync } from 'node:child_process';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../paths.ts';

export interface SlowSync {
  /** The environment in which a process finds its disk slow. */
  env: Record<string, string>;
  /** How many calls have been delayed so far. */
  count(): number;
  remove(): void;
}

/** Compiles `slow-sync.c`. Gives null without Linux and a C compiler. */
export function buildSlowSync(delayMs: number): SlowSync | null {
  if (process.platform !== 'linux') return null;
  const folder = scratchFolder();
  const [library, log] = [join(folder, 'slow-sync.so'), join(folder, 'syncs')];
  const remove = (): void => rmSync(folder, { recursive: true });
  const source = fileURLToPath(new URL('slow-sync.c', import.meta.url));
  const flags = ['-shared', '-fPIC', `-DDELAY_MS=${delayMs}`, '-o', library, source];
  if (spawnSync('cc', flags, { stdio: 'inherit' }).status !== 0) {
    remove();
    return null;
  }
  writeFileSync(log, '');
  return { env: { LD_PRELOAD: library, SYNC_LOG: log }, count: () => statSync(log).size, remove };
}
