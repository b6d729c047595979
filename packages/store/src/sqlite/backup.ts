import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { StoreError } from '../error.ts';
import { openDatabase } from './binding.ts';
import { explain } from './failure.ts';
import { existingDatabase } from './folder.ts';

/**
 * Writes a folder's data as it stands at one moment, while a server may be using it, to a new file.
 * To restore it, put that file in an empty folder as `tumbletile.db`.
 */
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
    snapshot(source, partial);
    const written = await open(partial, 'r+');
    await written.sync().finally(() => written.close());
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    const reason = error instanceof Error ? error.message : String(error);
    throw new StoreError(`Cannot back up ${folder} to ${file}: ${reason}.`, { cause: error });
  }
}

/** One read transaction. SQLite's stepwise backup would start again at each move of a busy server. */
function snapshot(source: string, target: string): void {
  const database = openDatabase(source, { readonly: true });
  try {
    database.prepare('vacuum into ?').run(target);
  } finally {
    database.close();
  }
}
