import { resolve } from 'node:path';
import { featureTables } from '@tumbletile/server';
import { restoreSqlite, SAFETY_COPY_DAYS } from '@tumbletile/store';
import type { Outcome, ProcessIo } from '@tumbletile/terminal';
import { dataFolder } from '../data-folder.ts';

export async function run(
  flags: { file: string; data?: string },
  { stdout }: ProcessIo,
): Promise<Outcome> {
  const folder = dataFolder(flags.data);
  const file = resolve(flags.file);
  const replaced = await restoreSqlite(file, folder, featureTables());
  stdout.write(`The games in ${folder} are now those of ${file}.\n`);
  if (replaced)
    stdout.write(`What was there is kept for ${SAFETY_COPY_DAYS} days as ${replaced}.\n`);
  return 0;
}
