import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where the SQLite file lives: the folder given, or the user's own. */
export function dataFolder(given: string | undefined): string {
  return resolve(given ?? envPaths('tumbletile', { suffix: '' }).data);
}
