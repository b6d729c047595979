import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isRefusal, withoutControls } from '@tumbletile/protocol';
import { serve, type Settings } from '@tumbletile/server';
import { paintFor, type Outcome, type ProcessIo } from '@tumbletile/terminal';
import { version } from '../../../../package.json';
import { dataFolder } from '../data-folder.ts';
import { checkDatabaseUrl } from '../database-url.ts';

type Flags = Partial<Settings> & Pick<Settings, 'port' | 'limits'>;

/** Whatever is still in flight by then was never acknowledged, so its client sends it again. */
const CLOSING_MS = 4500;

export async function run(flags: Flags, io: ProcessIo): Promise<Outcome> {
  const checked = flags.databaseUrl === undefined ? undefined : checkDatabaseUrl(flags.databaseUrl);
  if (isRefusal(checked)) return checked;
  // A log that cannot be written, as on a full disk, is no reason to end anyone's game.
  for (const stream of [io.stdout, io.stderr])
    stream.removeAllListeners('error').on('error', () => undefined);
  const stopped = new Promise<void>((stop) => {
    io.on('SIGTERM', () => stop());
    io.on('SIGINT', () => stop());
  }).then(() => void setTimeout(() => io.exit(0), CLOSING_MS).unref());

  const data = dataFolder(flags.data);
  const server = await serve({
    ...flags,
    data,
    version,
    backupDir: flags.backupDir && resolve(flags.backupDir),
    basePath: flags.basePath ?? '',
    trustProxy: flags.trustProxy ?? 0,
    webRoot: fileURLToPath(new URL('../web', import.meta.url)),
  });
  for (const note of server.notes) io.stderr.write(`${withoutControls(note)}\n`);

  const paint = paintFor(io.stdout, io.env);
  const row = (label: string, value: string): string =>
    `  ${paint(label.padEnd(19), { dim: true })}${value}`;
  const link = (url: string): string => paint(url, { bold: true });
  const lines = [
    `${paint('Tumbletile', { bold: true })} is ready.`,
    row('On this computer', link(server.urls.local)),
    ...server.urls.network
      .filter((url) => url !== server.urls.local)
      .map((url) => row('On your network', link(url))),
    ...(flags.publicUrl ? [row('For everyone', link(flags.publicUrl))] : []),
    ...(flags.adminToken ? [row('For the admin', link(`${server.urls.local}admin`))] : []),
    row('Games are kept', flags.databaseUrl ? 'in PostgreSQL' : `in ${data}`),
  ];
  io.stdout.write(`${lines.join('\n')}\n`);

  await stopped;
  await server.close();
  return 0;
}
