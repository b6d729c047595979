import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** A language's words as tiles, in any order, perhaps with repeats. */
export interface Lists {
  accepted: string[];
  common: string[];
}

/** The folder of a package's main file. */
export function folderOf(name: string): string {
  return dirname(createRequire(import.meta.url).resolve(name));
}
