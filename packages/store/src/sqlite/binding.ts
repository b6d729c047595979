import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { StoreError } from '../error.ts';

/**
 * Version 13 brings its binaries with it, but crashes a Node without Node-API 10 (before 22.14).
 * Version 12 runs on those, once its install script has fetched or compiled a binary.
 */
const PREBUILT = Number(process.versions.napi) >= 10;
const PACKAGE = PREBUILT ? 'better-sqlite3-13' : 'better-sqlite3';
const REMEDY = PREBUILT
  ? 'install Tumbletile again with --include=optional --ignore-scripts, on x64 or arm64 with Windows, macOS, Alpine or glibc 2.34 or later'
  : 'install Tumbletile again on Node 22.14 or later, or with install scripts allowed and Python and a C++ compiler at hand';

export function openDatabase(file: string, options?: Sqlite.Options): Sqlite.Database {
  return new (load())(file, options);
}

/** For a worker thread, which loads it for itself. */
export function bindingPath(): string {
  load();
  return createRequire(import.meta.url).resolve(PACKAGE);
}

function load(): typeof Sqlite {
  try {
    const Database = createRequire(import.meta.url)(PACKAGE) as typeof Sqlite;
    // The binary itself is loaded by the first connection.
    new Database(':memory:').close();
    return Database;
  } catch (cause) {
    const problem = `SQLite's binary for Node ${process.versions.node} is missing or does not load`;
    throw new StoreError(`${problem}, so ${REMEDY}.`, { cause });
  }
}
