import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, isListening, LOOPBACK } from './port.ts';
import { findProgram, Program } from './child-program.ts';
import { createScratch } from './scratch.ts';

export interface Nginx {
  origin: string;
  close(): Promise<void>;
}

const SHIPPED = new URL('../../../deploy/nginx.conf', import.meta.url);
const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Runs the configuration that we ship, changed only where a host would change it. */
export function startBalancer(
  nodePorts: readonly number[],
  basePath: string,
  listening = (listen: string) => listen,
): Promise<Nginx> {
  return startNginx((listen) => {
    const edits = [
      ['listen 80;', listening(listen)],
      ['location / {', `location ${basePath}/ {`],
      ...nodePorts.map((port, index) => [`:${3001 + index} `, `:${port} `] as const),
    ] as const;
    return edits.reduce(
      (site, [from, to]) => {
        if (!site.includes(from)) throw new Error(`deploy/nginx.conf has no "${from}".`);
        return site.replaceAll(from, to);
      },
      readFileSync(SHIPPED, 'utf8'),
    );
  });
}

/** `site` is given the `listen` line, and gives the contents of the `http` block. */
export async function startNginx(site: (listen: string) => string): Promise<Nginx> {
  const command = findProgram('nginx', 'nginx', ['/usr/sbin', '/usr/local/sbin']);
  const scratch = createScratch('nginx');
  const port = await freePort();
  const configuration = `
    daemon off;
    pid nginx.pid;
    error_log stderr crit;
    worker_processes 2;
    worker_rlimit_nofile 8192;
    events { worker_connections 8192; }
    http {
      access_log off;
      ${TEMPORARY.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      ${site(`listen ${LOOPBACK}:${port};`)}
    }`;
  writeFileSync(join(scratch.path, 'nginx.conf'), configuration);

  const server = new Program({
    command,
    args: ['-p', scratch.path, '-c', 'nginx.conf', '-e', 'stderr'],
    abort: 'SIGTERM',
    isReady: () => isListening(port),
  });
  await server.start();

  return {
    origin: `http://${LOOPBACK}:${port}`,
    async close() {
      await server.stop();
      scratch.remove();
    },
  };
}
