import { existsSync } from 'node:fs';
import { chown, mkdir, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { StoreError } from '../error.ts';
import type { FeatureTables } from '../feature-tables.ts';
import { snapshot } from './backup.ts';
import { openDatabase } from './binding.ts';
import { explain } from './failure.ts';
import { DATABASE_FILE, formatOf, lock, LOCK_FILE } from './folder.ts';
import { replacedDatabase } from './safety-copies.ts';

const TABLES = "select count(*) from sqlite_master where name in ('rooms', 'guests', 'replays')";

/**
 * Makes a backup the data of a stopped server. Nothing is replaced until the backup has been read
 * through. Gives the file in which the replaced data now is, if there was any.
 */
export async function restoreSqlite(
  file: string,
  folder: string,
  features: readonly FeatureTables[],
): Promise<string | null> {
  if (!existsSync(file)) throw new StoreError(`There is no file at ${file}.`);
  const live = join(folder, DATABASE_FILE);
  const partial = `${live}.partial`;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const held = openDatabase(join(folder, LOCK_FILE), { timeout: 0 });
    try {
      lock(held, folder);
      await writeFile(partial, '', { mode: 0o600 });
      await copyChecked(file, partial, features);
      // Root may be restoring for the user whom the server runs as.
      const { uid, gid } = await stat(folder);
      if (process.getuid?.() === 0)
        for (const made of [partial, held.name]) await chown(made, uid, gid);
      const replaced = await setAside(live, folder);
      await rename(partial, live);
      return replaced;
    } finally {
      held.close();
    }
  } catch (error) {
    throw explain(error, folder);
  }
}

async function copyChecked(
  file: string,
  copy: string,
  features: readonly FeatureTables[],
): Promise<void> {
  try {
    await snapshot(file, copy).catch((cause: Error) => {
      throw new StoreError(`Cannot restore ${file}: ${cause.message}.`, { cause });
    });
    const database = openDatabase(copy, { readonly: true });
    try {
      if (database.prepare(TABLES).pluck().get() !== 3 || formatOf(database, features).format < 1)
        throw new StoreError(`${file} is not a backup of Tumbletile's.`);
    } finally {
      database.close();
    }
  } catch (error) {
    await rm(copy, { force: true });
    throw error;
  }
}

/** It is moved and not read, since it may be damaged. Its latest moves may be in its WAL. */
async function setAside(live: string, folder: string): Promise<string | null> {
  const now = new Date();
  const aside = replacedDatabase(folder, now);
  for (const part of ['', '-wal', '-shm'].filter((part) => existsSync(live + part))) {
    await rename(live + part, aside + part);
    await utimes(aside + part, now, now);
  }
  return existsSync(aside) ? aside : null;
}
