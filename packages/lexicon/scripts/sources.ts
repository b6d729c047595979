import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** A language's two files. */
export interface Lists {
  accepted: Uint8Array;
  common: Uint8Array;
}

/** The folder of a package's main file. */
export function folderOf(name: string): string {
  return dirname(createRequire(import.meta.url).resolve(name));
}
