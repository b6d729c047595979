import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, isListening, LOOPBACK } from './port.ts';
import { unprivilegedUser } from './postgres.ts';
import { findProgram, Program } from './child-program.ts';
import { createScratch } from './scratch.ts';

/** PgBouncer in session mode, with its defaults, in front of a database. */
export async function startPgBouncer(
  database: string,
): Promise<{ url: string; close(): Promise<void> }> {
  const url = new URL(database);
  const scratch = createScratch('pgbouncer');
  const port = await freePort();
  const settings = [
    ...['[databases]', `* = host=${url.hostname} port=${url.port}`],
    ...['[pgbouncer]', `listen_addr = ${LOOPBACK}`, `listen_port = ${port}`, 'unix_socket_dir ='],
    ...['pool_mode = session', 'auth_file = users.txt'],
  ];
  writeFileSync(join(scratch.path, 'pgbouncer.ini'), settings.join('\n'));
  writeFileSync(join(scratch.path, 'users.txt'), `"${url.username}" "${url.password}"\n`);

  const server = new Program({
    command: findProgram('pgbouncer', 'pgbouncer', ['/usr/sbin']),
    args: ['pgbouncer.ini'],
    options: { ...unprivilegedUser(), cwd: scratch.path },
    abort: 'SIGKILL',
    isReady: () => isListening(port),
  });
  await server.start();
  url.port = String(port);
  return { url: url.href, close: () => server.stop().then(scratch.remove) };
}
