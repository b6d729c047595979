import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { StoreError } from '../error.ts';
import { openDatabase } from './binding.ts';
import type { FeatureTables } from '../feature-tables.ts';
import {
  FEATURE_FORMATS,
  featureMigrations,
  FORMAT,
  migrationsAfter,
  type FeatureFormat,
} from '../migrations.ts';
import { codeOf, explain } from './failure.ts';
import { copyBeforeUpgrade } from './safety-copies.ts';

export const DATABASE_FILE = 'tumbletile.db';
export const LOCK_FILE = 'tumbletile.lock';

/** How long a write waits for another program's. */
export const BUSY_TIMEOUT_MS = 1000;

/** The settings of every connection. */
export const PRAGMAS = [
  `busy_timeout = ${BUSY_TIMEOUT_MS}`,
  // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
  'fullfsync = ON',
  'journal_mode = WAL',
  'synchronous = FULL',
  'foreign_keys = ON',
  'secure_delete = ON',
  // 2 MB, and not the binding's 16: most pages are written once, and the system caches the rest.
  'cache_size = -2000',
];

/** A data folder's database, in the present format, which no one else writes to until `close`. */
export interface LockedFolder {
  database: Database;
  close(): void;
}

export function lockFolder(folder: string, features: readonly FeatureTables[]): LockedFolder {
  const opened: Database[] = [];
  const open = (file: string, timeout = BUSY_TIMEOUT_MS): Database => {
    const connection = openDatabase(join(folder, file), { timeout });
    opened.unshift(connection);
    return connection;
  };
  const close = (): void => opened.forEach((connection) => connection.close());
  const file = join(folder, DATABASE_FILE);
  const isNew = !existsSync(file);
  let locked = false;

  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    refuseEmptied(folder);
    const lockConnection = open(LOCK_FILE, 0);
    lock(lockConnection, folder);
    locked = true;
    // A connection that is collected as garbage lets go of its lock, so the database keeps it alive.
    const database = Object.assign(open(DATABASE_FILE), { lockConnection });
    prepare(database, features, folder);
    return { database, close };
  } catch (error) {
    close();
    // A first start on a full disk must not leave what looks like lost data.
    if (locked && isNew && isEmpty(file)) rmSync(file);
    throw explain(error, folder);
  }
}

/** The path of a folder's database, for the commands that must not make an empty one. */
export function existingDatabase(folder: string): string {
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file)) throw new StoreError(`There is no Tumbletile data in ${folder}.`);
  return file;
}

function isEmpty(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.size === 0;
}

/** An empty file is a new database to SQLite, which would also delete the WAL beside it. */
function refuseEmptied(folder: string): void {
  const file = join(folder, DATABASE_FILE);
  if (!isEmpty(file)) return;
  const others = readdirSync(folder).filter((name) => name !== DATABASE_FILE);
  if (others.length === 0) return;
  throw new StoreError(
    `${file} is empty, though its folder has been used before, so restore a backup, or delete that file to start with no games.`,
  );
}

/**
 * An open transaction on an empty database is a file lock that the system frees however the process
 * ends. Being on a file of its own, it leaves the data open to a backup.
 */
export function lock(connection: Database, folder: string): void {
  try {
    connection.pragma('journal_mode = MEMORY');
    connection.exec('begin exclusive');
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new StoreError(
      `Another Tumbletile server is using ${folder}, so stop that one or choose another folder with --data.`,
    );
  }
}

/** How many migrations a database has had, and whether it needs more. It throws on a newer one. */
export function formatOf(
  database: Database,
  features: readonly FeatureTables[],
): { format: number; applied: number; outdated: boolean } {
  const format = database.pragma('user_version', { simple: true }) as number;
  const core = migrationsAfter(format, 'sqlite');
  // Features have had formats of their own since format 2.
  const formats = format < 2 ? [] : database.prepare<[], FeatureFormat>(FEATURE_FORMATS).all();
  return {
    format,
    applied: formats.reduce((sum, feature) => sum + feature.format, format),
    outdated: core.length + featureMigrations(features, formats).length > 0,
  };
}

function prepare(database: Database, features: readonly FeatureTables[], folder: string): void {
  const { format, applied, outdated } = formatOf(database, features);
  if (format > 0 && outdated) copyBeforeUpgrade(database, folder, applied);
  const migrations = migrationsAfter(format, 'sqlite');
  for (const pragma of PRAGMAS) database.pragma(pragma);
  // Format 1 left deleted rows in the file's free space.
  if (format === 1) database.exec('vacuum');
  // Written even when it stays the same, so that a read-only file shows now and not in mid-game.
  database.transaction(() => {
    for (const migration of migrations) database.exec(migration);
    const formats = database.prepare<[], FeatureFormat>(FEATURE_FORMATS).all();
    for (const script of featureMigrations(features, formats)) database.exec(script);
    database.pragma(`user_version = ${FORMAT}`);
  })();
}
