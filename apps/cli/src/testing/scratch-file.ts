import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@tumbletile/store/testing';

export function scratchFile(contents: string | Uint8Array): string {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, contents);
  return file;
}
