import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { StoreError } from '../error.ts';
import { bindingPath } from './binding.ts';
import { explain } from './failure.ts';
import { existingDatabase } from './folder.ts';

/** An empty file in the data folder, as old as the last backup. */
const MARKER = 'last-backup';

/** One read transaction. SQLite's stepwise backup would start again at each move of a busy server. */
const SNAPSHOT = `
  const { binding, source, target } = require('node:worker_threads').workerData;
  let database;
  try {
    database = new (require(binding))(source, { readonly: true });
    database.prepare('vacuum into ?').run(target);
  } catch (error) {
    throw new Error(error.message);
  } finally {
    database?.close();
  }`;

/** Copies a database as it stands at one moment. It works on a thread, so that play goes on. */
export async function snapshot(source: string, target: string): Promise<void> {
  const workerData = { binding: bindingPath(), source, target };
  await once(new Worker(SNAPSHOT, { eval: true, execArgv: [], workerData }), 'exit');
  const written = await open(target, 'r+');
  await written.sync().finally(() => written.close());
}

/** Writes a folder's data to a new file, while a server may be using it. */
export async function backupSqlite(folder: string, file: string): Promise<void> {
  const source = existingDatabase(folder);
  if (existsSync(file)) throw new StoreError(`${file} exists already, so choose another name.`);

  const partial = `${file}.partial`;
  try {
    await mkdir(dirname(file), { recursive: true });
    // It holds the secrets of live matches, so only its owner may read it.
    await writeFile(partial, '', { mode: 0o600 });
  } catch (error) {
    throw explain(error, dirname(file));
  }

  try {
    await snapshot(source, partial);
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    const reason = error instanceof Error ? error.message : String(error);
    throw new StoreError(`Cannot back up ${folder} to ${file}: ${reason}.`, { cause: error });
  }
  // The old marker may be another user's, and a user who may only read the folder leaves none.
  await rm(join(folder, MARKER), { force: true })
    .then(() => writeFile(join(folder, MARKER), ''))
    .catch(() => undefined);
}

export function lastBackup(folder: string): Promise<number | null> {
  return stat(join(folder, MARKER)).then(
    ({ mtimeMs }) => Math.round(mtimeMs),
    () => null,
  );
}
