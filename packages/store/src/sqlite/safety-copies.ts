// What a data folder held before an upgrade or a restore, kept there for a while as a way back.
import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { StoreError } from '../error.ts';
import { DAY } from '../feature-tables.ts';

export const SAFETY_COPY_DAYS = 7;
const NAME = /^before-(upgrade|restore)-[\dT-]+\.db(-wal|-shm|\.partial)?$/;

/** `migrations` is how many the data has had, so a start that fails again and again keeps one copy. */
export function copyBeforeUpgrade(database: Database, folder: string, migrations: number): void {
  const file = join(folder, `before-upgrade-${migrations}.db`);
  const partial = `${file}.partial`;
  try {
    closeSync(openSync(partial, 'w', 0o600));
    database.prepare('vacuum into ?').run(partial);
    const written = openSync(partial, 'r+');
    fsyncSync(written);
    closeSync(written);
    renameSync(partial, file);
  } catch (cause) {
    rmSync(partial, { force: true });
    throw new StoreError(
      `The data in ${folder} was not upgraded, as a copy of it could not be made there first: ${(cause as Error).message}.`,
      { cause },
    );
  }
}

export function replacedDatabase(folder: string, now: Date): string {
  return join(folder, `before-restore-${now.toISOString().slice(0, -1).replace(/[:.]/g, '-')}.db`);
}

export async function removeOldCopies(folder: string, now: number): Promise<void> {
  for (const name of (await readdir(folder)).filter((name) => NAME.test(name))) {
    const file = join(folder, name);
    if (now - (await stat(file)).mtimeMs > SAFETY_COPY_DAYS * DAY) await rm(file);
  }
}
