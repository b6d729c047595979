import { fileURLToPath } from 'node:url';
import { freePort, LOOPBACK } from './port.ts';
import { Program } from './child-program.ts';

/** The built command. Another build can be tested by naming its `bin/tumbletile.js`. */
export const TUMBLETILE =
  process.env.TEST_COMMAND ?? fileURLToPath(new URL('../../../bin/tumbletile.js', import.meta.url));

export interface NodeOptions {
  flags?: string[];
  basePath?: string;
  env?: Record<string, string>;
  /** Arguments for Node.js, in place of `tumbletile serve`. */
  script?: string[];
}

export class ServerNode extends Program {
  /** With the base path. */
  readonly url: string;

  constructor(
    readonly port: number,
    { flags = [], basePath = '', env = {}, script = [TUMBLETILE, 'serve'] }: NodeOptions,
  ) {
    const url = `http://${LOOPBACK}:${port}${basePath}`;
    const place = ['--host', LOOPBACK, '--port', String(port)];
    super({
      command: process.execPath,
      args: [...script, ...place, ...(basePath ? ['--base-path', basePath] : []), ...flags],
      // Nothing in the developer's own environment, DATABASE_URL above all, may reach it.
      options: { env },
      abort: 'SIGKILL',
      isReady: async () => (await fetch(`${url}/readyz`)).ok,
    });
    this.url = url;
  }
}

export async function startNode(options: NodeOptions): Promise<ServerNode> {
  const node = new ServerNode(await freePort(), options);
  await node.start();
  return node;
}
