import { startBalancer } from './nginx.ts';
import { ServerNode, type NodeOptions } from './node.ts';
import { freePort } from './port.ts';
import { startPostgres, type Postgres } from './postgres.ts';

export interface Stack {
  /** nginx's address, with the base path. */
  url: string;
  nodes: [ServerNode, ServerNode];
  postgres: Postgres;
  close(): Promise<void>;
}

/** PostgreSQL, two nodes started at the same moment on its empty database, and nginx before them. */
export async function startStack(options: NodeOptions = {}): Promise<Stack> {
  const { basePath = '', flags = ['--trust-proxy'] } = options;
  const postgres = await startPostgres();
  const settings = { ...options, flags: ['--database-url', postgres.url, ...flags] };
  const nodes: Stack['nodes'] = [
    new ServerNode(await freePort(), settings),
    new ServerNode(await freePort(), settings),
  ];
  const closeBehind = async (): Promise<void> => {
    await Promise.all(nodes.map((node) => node.stop()));
    await postgres.close();
  };

  try {
    await Promise.all(nodes.map((node) => node.start()));
    const ports = nodes.map((node) => node.port);
    const nginx = await startBalancer(ports, basePath);
    const close = (): Promise<void> => nginx.close().then(closeBehind);
    return { url: nginx.origin + basePath, nodes, postgres, close };
  } catch (error) {
    await closeBehind();
    throw error;
  }
}
