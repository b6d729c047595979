import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  appendFileSync,
  chownSync,
  existsSync,
  readdirSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { createCertificate } from './certificate.ts';
import { freePort, LOOPBACK } from './port.ts';
import { findProgram, Program } from './child-program.ts';
import { createScratch } from './scratch.ts';

export interface Postgres {
  url: string;
  /** The path of its self-signed certificate, if it has one. */
  certificate?: string;
  /** SIGINT shuts it down in good order, and SIGQUIT as a crash would. */
  server: Program;
  close(): Promise<void>;
}

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const run = promisify(execFile);

/** A new PostgreSQL on loopback, with its usual durability. With `tls`, it takes nothing else. */
export async function startPostgres({ tls = false } = {}): Promise<Postgres> {
  const bin = dirname(realpathSync(findProgram('initdb', 'postgresql', debianFolders())));
  const scratch = createScratch('postgres');
  const user = unprivilegedUser();
  if (user) chownSync(scratch.path, user.uid, user.gid);
  const options = { ...user, cwd: scratch.path };

  const password = randomBytes(12).toString('hex');
  writeFileSync(join(scratch.path, 'password'), password);
  const setUp = '-D data -U tumbletile --pwfile password -A password -E UTF8 --no-locale --no-sync';
  await run(join(bin, 'initdb'), setUp.split(' '), options);

  const { certificate, key } = tls ? await createCertificate(scratch.path, user) : {};
  if (tls) {
    const settings = `ssl = on\nssl_cert_file = '${certificate}'\nssl_key_file = '${key}'\n`;
    appendFileSync(join(scratch.path, 'data/postgresql.conf'), settings);
    writeFileSync(
      join(scratch.path, 'data/pg_hba.conf'),
      `hostssl all all ${LOOPBACK}/32 password`,
    );
  }

  const address = ['-h', LOOPBACK, '-p', String(await freePort())];
  const server = new Program({
    command: join(bin, 'postgres'),
    args: ['-D', 'data', '-k', '', ...address],
    options,
    abort: 'SIGQUIT',
    isReady: () => run(join(bin, 'pg_isready'), address).then(() => true),
  });
  await server.start();

  return {
    url: `postgres://tumbletile:${password}@${LOOPBACK}:${address[3]}/postgres`,
    certificate,
    server,
    async close() {
      await server.stop();
      scratch.remove();
    },
  };
}

/** The newest version first. */
function debianFolders(): string[] {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  return versions
    .sort((one, other) => Number(other) - Number(one))
    .map((version) => join(DEBIAN_FOLDER, version, 'bin'));
}

/** PostgreSQL and PgBouncer will not run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}
