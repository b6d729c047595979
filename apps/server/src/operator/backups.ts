import { constants } from 'node:fs';
import { access, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { repeat, type Clock } from '@tumbletile/runtime';
import { backupSqlite } from '@tumbletile/store';
import type { Logger } from 'pino';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const NAME = /^tumbletile-\d{4}-\d\d-\d\d\.db(\.partial)?$/;

export interface BackupPlan {
  data: string;
  folder: string;
  /** Counted and not dated, so that neither a summer's pause nor a wrong clock deletes them all. */
  keep: number;
}

export async function prepareBackupFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`--backup-dir needs a folder to write in, and ${folder} gives ${code}.`, {
      cause,
    });
  }
}

/** Makes the copy of this date in UTC unless it is there, and then deletes the oldest. */
export async function backUpToday(plan: BackupPlan, now: number): Promise<string | null> {
  const { data, folder, keep } = plan;
  const today = `tumbletile-${new Date(now).toISOString().slice(0, 10)}.db`;
  const earlier = (await readdir(folder)).filter((name) => NAME.test(name));
  if (earlier.includes(today)) return null;
  await backupSqlite(data, join(folder, today));
  const whole = earlier.filter((name) => name.endsWith('.db'));
  const kept = whole
    .sort()
    .reverse()
    .slice(0, keep - 1);
  for (const name of earlier)
    if (!kept.includes(name)) await rm(join(folder, name), { force: true });
  return join(folder, today);
}

/** Gives a function that stops it, and waits for a copy that is being made. */
export function startBackups(plan: BackupPlan, clock: Clock, logger: Logger): () => Promise<void> {
  let running: Promise<void> = Promise.resolve();
  const check = (): Promise<void> =>
    (running = running
      .then(() => backUpToday(plan, clock.now()))
      .then(
        (file) => void (file && logger.info({ file }, 'A backup was made.')),
        (error: Error) => logger.error(`The backup failed. ${error.message}`),
      ));
  void check();
  const cancel = repeat(clock, CHECK_EVERY_MS, check);
  return () => {
    cancel();
    return running;
  };
}
