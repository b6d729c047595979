import { resolve } from 'node:path';
import { backupSqlite } from '@tumbletile/store';
import type { Outcome, ProcessIo } from '@tumbletile/terminal';
import { dataFolder } from '../data-folder.ts';

export async function run(
  flags: { file: string; data?: string },
  { stdout }: ProcessIo,
): Promise<Outcome> {
  const folder = dataFolder(flags.data);
  const file = resolve(flags.file);
  await backupSqlite(folder, file);
  stdout.write(`The games in ${folder} are copied to ${file}.\n`);
  return 0;
}
