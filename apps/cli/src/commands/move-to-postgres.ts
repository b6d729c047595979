import { isRefusal } from '@tumbletile/protocol';
import { featureTables } from '@tumbletile/server';
import { copyToPostgres } from '@tumbletile/store';
import type { Outcome, ProcessIo } from '@tumbletile/terminal';
import { dataFolder } from '../data-folder.ts';
import { checkDatabaseUrl } from '../database-url.ts';

export async function run(
  flags: { data?: string; databaseUrl?: string },
  { stdout }: ProcessIo,
): Promise<Outcome> {
  const url = checkDatabaseUrl(flags.databaseUrl);
  if (isRefusal(url)) return url;
  const folder = dataFolder(flags.data);
  const { guests, rooms, replays } = await copyToPostgres(folder, url, featureTables());
  stdout.write(
    `Copied from ${folder} to PostgreSQL: guests ${guests}, rooms ${rooms}, replays ${replays}.\n`,
  );
  return 0;
}
